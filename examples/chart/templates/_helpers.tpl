{{/* The other names and labels are in crdsmith/_helpers.tpl, so that they agree with the generated templates. */}}
{{- define "seats.selector" -}}
app.kubernetes.io/name: {{ include "crdsmith.name" . | quote }}
app.kubernetes.io/instance: {{ quote .Release.Name }}
{{- end }}
