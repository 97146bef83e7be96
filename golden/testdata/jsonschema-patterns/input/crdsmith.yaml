only: [jsonschema]
existing-crds: [crd.yaml]
