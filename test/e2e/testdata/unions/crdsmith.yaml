packages: [./testdata/unions/v1]
only: [crd, jsonschema]
