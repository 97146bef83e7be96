only: [crd, jsonschema]
