only: [jsonschema, docs]
existing-crds: [crd.yaml]
