{{- range $name, $_ := .Files.Glob "files/**.yaml" }}
---
{{ $.Files.Get $name }}
{{- end }}
