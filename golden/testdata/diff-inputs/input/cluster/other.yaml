kind: ConfigMap
---
{{ if .Values.enabled }}
