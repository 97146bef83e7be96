packages:
  - ./api/...
only:
  - crd
  - client
crd-dir: deploy/crds
rbac-dir: deploy/rbac
webhook-dir: deploy/webhook
client-dir: generated
header-file: hack/header.txt
role-name: operator
allow-dangerous-types: true
max-desc-len: 0
drop-imported-descriptions: true
embedded-object-meta: true
tags:
  - enterprise
client-go: "0.35"
strict: true
format: github
no-cache: true
verbose: true
year: "2026"
crd-header-file: hack/crd.txt
rbac-header-file: hack/rbac.txt
webhook-header-file: hack/webhook.txt
role-file: operator.yaml
ignore-unexported-fields: true
omit-tool-version: true
preserve-unknown-fields: false
additions: false
clientset-name: clients
versioned-name: all
applyconfig-name: apply
listers-name: list
informers-name: inform
plural-exceptions:
  Endpoints: Endpoints
applyconfig-externals:
  k8s.io/api/core/v1: k8s.io/client-go/applyconfigurations/core/v1
prefers-protobuf: true
rules:
  crd-size: "off"
accept:
  - rule: field-removed
    crd: widgets.example.com
    version: v1
    path: .spec.size
    reason: No object has it.
