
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
{{- $account := .Values.serviceAccount | default dict -}}
{{ $account.name | default (ternary "default" (include "crdsmith.fullname" .) (eq (toString $account.create) "false")) }}
{{- end }}

{{- define "crdsmith.webhookService" -}}
{{ (.Values.webhook | default dict).serviceName | default (printf "%s-webhook-service" (include "crdsmith.fullname" .)) }}
{{- end }}

{{/* It takes the context, and the object's own labels. */}}
{{- define "crdsmith.labels" -}}
{{- $top := first . -}}
{{- $labels := dict "app.kubernetes.io/name" (include "crdsmith.name" $top) "app.kubernetes.io/instance" $top.Release.Name -}}
{{- $_ := set $labels "app.kubernetes.io/managed-by" $top.Release.Service -}}
{{- $_ := set $labels "helm.sh/chart" (printf "%s-%s" $top.Chart.Name $top.Chart.Version | replace "+" "_" | trunc 63 | trimSuffix "-") -}}
{{- with $top.Chart.AppVersion }}{{ $_ := set $labels "app.kubernetes.io/version" . }}{{ end -}}
{{ merge (last .) ($top.Values.commonLabels | default dict) $labels | toYaml }}
{{- end }}

{{- define "crdsmith.caAnnotation" -}}
{{- with (.Values.webhook | default dict).certificate -}}
cert-manager.io/inject-ca-from: {{ printf "%s/%s" $.Release.Namespace . | quote }}
{{- end -}}
{{- end }}
