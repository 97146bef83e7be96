{{- if .Values.webhook.certificate }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: {{ quote .Values.webhook.certificate }}
  labels:
    {{- include "crdsmith.labels" (list . (dict)) | nindent 4 }}
spec:
  secretName: {{ quote .Values.webhook.secretName }}
  dnsNames:
    - {{ include "crdsmith.webhookService" . }}.{{ .Release.Namespace }}.svc
  issuerRef:
    name: {{ include "crdsmith.fullname" . | quote }}
{{- end }}
