{{- if .Values.webhook.certificate }}
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: {{ include "crdsmith.fullname" . | quote }}
  labels:
    {{- include "crdsmith.labels" (list . (dict)) | nindent 4 }}
spec:
  selfSigned: {}
{{- end }}
