{{/*
kind: CustomResourceDefinition
metadata:
  name: widgets.demo.example.com
*/}}
---
kind: CustomResourceDefinition
metadata:
  name: gadgets.demo.example.com
  labels: {{ toJson .Values.labels }}
---
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  patch.yaml: |
    kind: CustomResourceDefinition
    metadata:
      name: widgets.demo.example.com
