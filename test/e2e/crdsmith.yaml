# yaml-language-server: $schema=../../docs/crdsmith.schema.json
strict: true
drop-imported-descriptions: true
also: [ctrlclient, validation, docs, jsonschema, helm, kustomization, embed]
conversion-webhook: {service: demo-webhook, namespace: demo}
