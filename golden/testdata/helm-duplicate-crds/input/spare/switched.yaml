{{- if .Values.installCRDs }}
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: "widgets.demo.example.com"
  labels:
    {{- include "shop.labels" . | nindent 4 }}
{{- end }}
