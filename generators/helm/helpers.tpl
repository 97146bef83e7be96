
{{/* The names follow those of helm create. */}}
{{- define "crdsmith.name" -}}
{{ .Values.nameOverride | default .Chart.Name | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "crdsmith.fullname" -}}
{{- $name := include "crdsmith.name" . -}}
{{- $joined := ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name) -}}
{{ .Values.fullnameOverride | default $joined | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "crdsmith.serviceAccount" -}}
{{- $account := (include "crdsmith.values" . | fromYaml).serviceAccount -}}
{{ $account.name | default (ternary "default" (include "crdsmith.fullname" .) (eq (toString $account.create) "false")) }}
{{- end }}

{{- define "crdsmith.webhookService" -}}
{{ (include "crdsmith.values" . | fromYaml).webhook.serviceName | default (printf "%s-webhook-service" (include "crdsmith.fullname" .)) }}
{{- end }}

{{/* It takes the context, and the object's own labels. */}}
{{- define "crdsmith.labels" -}}
{{- $top := first . -}}
{{- $labels := dict "app.kubernetes.io/name" (include "crdsmith.name" $top) "app.kubernetes.io/instance" $top.Release.Name -}}
{{- $_ := set $labels "app.kubernetes.io/managed-by" $top.Release.Service -}}
{{- $_ := set $labels "helm.sh/chart" (printf "%s-%s" $top.Chart.Name $top.Chart.Version | replace "+" "_" | trunc 63 | trimSuffix "-") -}}
{{- with $top.Chart.AppVersion }}{{ $_ := set $labels "app.kubernetes.io/version" . }}{{ end -}}
{{ merge (last .) ($top.Values.commonLabels | default dict) $labels | include "crdsmith.texts" | trim }}
{{- end }}

{{- define "crdsmith.caAnnotation" -}}
{{- with (include "crdsmith.values" . | fromYaml).webhook.certificate -}}
cert-manager.io/inject-ca-from: {{ printf "%s/%s" $.Release.Namespace . | quote }}
{{- end -}}
{{- end }}

{{/* Each section is a map here, also where the chart has none, or a boolean in its place. */}}
{{- define "crdsmith.values" -}}
{{- $sections := dict -}}
{{- range $name := list "crds" "rbac" "webhook" "serviceAccount" -}}
{{- $value := index $.Values $name -}}
{{- $_ := set $sections $name (ternary $value (dict "enabled" $value "create" $value) (kindIs "map" $value)) -}}
{{- end -}}
{{ toYaml $sections }}
{{- end }}

{{/* The server takes only strings for labels and annotations. */}}
{{- define "crdsmith.texts" -}}
{{- range $key, $value := . }}
{{ quote $key }}: {{ toString $value | toJson }}
{{- end }}
{{- end }}
