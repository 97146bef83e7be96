{{- if .Values.serviceAccount.create }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "crdsmith.serviceAccount" . | quote }}
  labels:
    {{- include "crdsmith.labels" (list . (dict)) | nindent 4 }}
{{- end }}
