apiVersion: v1
kind: Service
metadata:
  name: {{ include "crdsmith.webhookService" . | quote }}
  labels:
    {{- include "crdsmith.labels" (list . (dict)) | nindent 4 }}
spec:
  selector:
    {{- include "seats.selector" . | nindent 4 }}
  ports:
    - port: 443
      targetPort: webhook
