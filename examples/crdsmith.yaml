# yaml-language-server: $schema=../docs/crdsmith.schema.json

# The operator uses controller-runtime's client, so it needs no clientset, listers or informers.
only: [crd, deepcopy, rbac, conversion, apply, ctrlclient, validation, docs, jsonschema, helm]
strict: true
drop-imported-descriptions: true

# For config/crd/bases. The chart uses the Service of its own release.
conversion-webhook: {service: seats-webhook-service, namespace: seats}
