only: [crd]
targets:
- {name: new, packages: [./api/v1], crd-dir: new}
- {name: old, packages: [./api/v1], crd-dir: old, min-kubernetes: "1.33"}
- {name: given, packages: [./api/other/v1], only: [deepcopy], existing-crds: [given.yaml]}
