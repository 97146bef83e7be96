kind: ConfigMap
data:
  role: {{ include "shop.fullname" . }}-manager-role
  webhooks: {{ printf "%s-validating-webhook-configuration" (include "crdsmith.fullname" .) }}
  rightRole: {{ include "crdsmith.clusterName" (list . "manager-role") }}
  spelledOut: {{ include "shop.fullname" . }}-manager-role.{{ .Release.Namespace }}
  localRole: {{ include "shop.fullname" . }}-local
