apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "crdsmith.fullname" . | quote }}
  labels:
    {{- include "crdsmith.labels" (list . (dict)) | nindent 4 }}
spec:
  # The operator elects no leader.
  replicas: 1
  selector:
    matchLabels:
      {{- include "seats.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "seats.selector" . | nindent 8 }}
    spec:
      serviceAccountName: {{ include "crdsmith.serviceAccount" . | quote }}
      containers:
        - name: operator
          image: {{ quote .Values.image }}
          imagePullPolicy: {{ .Values.imagePullPolicy }}
          args: [--webhook-port=9443, --cert-dir=/certs]
          ports:
            - {name: webhook, containerPort: 9443}
          readinessProbe:
            tcpSocket: {port: webhook}
          volumeMounts:
            - {name: certs, mountPath: /certs, readOnly: true}
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
      volumes:
        - name: certs
          secret:
            secretName: {{ quote .Values.webhook.secretName }}
