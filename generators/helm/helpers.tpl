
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

{{/*
The name of a role or webhook configuration outside the release's namespace. It takes the context, and the
object's own name. Two namespaces can each have a release of one name, so the namespace follows after a dot.
*/}}
{{- define "crdsmith.clusterName" -}}
{{- $top := first . -}}
{{- $name := printf "%s-%s" (include "crdsmith.fullname" $top) (last .) -}}
{{- if eq (toString $top.Values.namespaceInNames) "false" -}}
{{ $name }}
{{- else -}}
{{ include "crdsmith.fit" (list $name (printf ".%s" $top.Release.Namespace) 253) }}
{{- end -}}
{{- end }}

{{/* A Service's name has at most 63 characters and no dots. The name of a release may leave no room, or have dots. */}}
{{- define "crdsmith.webhookService" -}}
{{- $chosen := (include "crdsmith.values" . | fromYaml).webhook.serviceName | default "" | toString -}}
{{- if gt (len $chosen) 63 -}}
{{- fail "webhook.serviceName is longer than the 63 characters that the name of a Service can have" -}}
{{- end -}}
{{- $start := include "crdsmith.fullname" . -}}
{{- if contains "." $start -}}
{{- $start = printf "%s-%s" (replace "." "-" $start) (sha256sum $start | trunc 8) -}}
{{- end -}}
{{ $chosen | default (include "crdsmith.fit" (list $start "-webhook-service" 63)) }}
{{- end }}

{{/*
It takes the start of a name, its end, and the most characters that the name can have. A start that is too
long is cut, and gets a hash of the whole, so that two names which differ only in the lost part stay apart.
*/}}
{{- define "crdsmith.fit" -}}
{{- $start := index . 0 -}}
{{- $end := index . 1 -}}
{{- $room := sub (index . 2) (len $end) | int -}}
{{- if gt (len $start) $room -}}
{{- $kept := trunc (sub $room 9 | int) $start | trimAll "-." -}}
{{- $start = printf "%s-%s" $kept (sha256sum $start | trunc 8) -}}
{{- end -}}
{{ $start }}{{ $end }}
{{- end }}

{{/* It takes the context, and the object's own labels. */}}
{{- define "crdsmith.labels" -}}
{{- $top := first . -}}
{{- $labels := dict "app.kubernetes.io/instance" $top.Release.Name "app.kubernetes.io/managed-by" $top.Release.Service -}}
{{- $_ := set $labels "app.kubernetes.io/name" (include "crdsmith.name" $top | include "crdsmith.labelValue") -}}
{{- $_ := set $labels "helm.sh/chart" (printf "%s-%s" $top.Chart.Name $top.Chart.Version | include "crdsmith.labelValue") -}}
{{- with $top.Chart.AppVersion }}{{ $_ := set $labels "app.kubernetes.io/version" (include "crdsmith.labelValue" .) }}{{ end -}}
{{ merge (last .) ($top.Values.commonLabels | default dict) $labels | include "crdsmith.texts" | trim }}
{{- end }}

{{/* A label's value has at most 63 characters of a few kinds, and a letter or digit at each end. */}}
{{- define "crdsmith.labelValue" -}}
{{ regexReplaceAll "[^-A-Za-z0-9_.]" . "_" | trunc 63 | trimAll "-_." }}
{{- end }}

{{/*
It takes the context, the annotations of the plain CRD, and whether the CRD has a conversion webhook.
What the release says comes first. If it names a CA, no injector may put that of the plain CRD in its place.
*/}}
{{- define "crdsmith.crdAnnotations" -}}
{{- $top := index . 0 -}}
{{- $annotations := index . 1 -}}
{{- $values := include "crdsmith.values" $top | fromYaml -}}
{{- $chosen := $values.crds.annotations | default dict -}}
{{- $injectors := list "cert-manager.io/inject-ca-from" "cert-manager.io/inject-ca-from-secret" "cert-manager.io/inject-apiserver-ca" "service.beta.openshift.io/inject-cabundle" -}}
{{- $namesCA := or $values.webhook.certificate $values.webhook.caBundle -}}
{{- range $injectors }}{{ $namesCA = or $namesCA (hasKey $chosen .) }}{{ end -}}
{{- if $namesCA }}{{ range $injectors }}{{ $_ := unset $annotations . }}{{ end }}{{ end -}}
{{- if index . 2 }}{{ $_ := merge $annotations (include "crdsmith.caAnnotation" $top | fromYaml) }}{{ end -}}
{{- range $key, $value := $chosen }}{{ $_ := set $annotations $key $value }}{{ end -}}
{{- if ne (toString $values.crds.keep) "false" }}{{ $_ := set $annotations "helm.sh/resource-policy" "keep" }}{{ end -}}
{{ include "crdsmith.texts" $annotations | trim }}
{{- end }}

{{/*
It takes the context, and the name of a CRD with one version. Helm 4 applies server-side, and so cannot remove
a CA that an injector has put into spec.conversion. The server would refuse that CA without the rest. So for as
long as another manager owns a part of it, the CRD keeps its conversion. With one version, no server calls that.
*/}}
{{- define "crdsmith.leftoverConversion" -}}
{{- if (first .).Release.IsUpgrade -}}
{{- $live := lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" (last .) -}}
{{- $isApplied := false -}}
{{- $isShared := false -}}
{{- range dig "metadata" "managedFields" list $live -}}
{{- $owned := dig "fieldsV1" "f:spec" "f:conversion" dict . -}}
{{- $isInstaller := and (eq .operation "Apply") (hasKey $owned "f:strategy") -}}
{{- $isApplied = or $isApplied $isInstaller -}}
{{- $isShared = or $isShared (and (not $isInstaller) (hasKey $owned "f:webhook")) -}}
{{- end -}}
{{- if and $isApplied $isShared -}}
{{- $_ := unset $live.spec.conversion.webhook.clientConfig "caBundle" -}}
{{ dict "conversion" $live.spec.conversion | toYaml | nindent 2 }}
{{- end -}}
{{- end -}}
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
{{ quote $key }}: {{ toString $value | include "crdsmith.quote" }}
{{- end }}
{{- end }}

{{/* Helm deletes the text <no value> from all that it renders, but not if YAML has an escape in it. */}}
{{- define "crdsmith.quote" -}}
{{ quote . | replace "<no value>" `\x3cno value>` }}
{{- end }}
