only: [crd, deepcopy]
strict: true
targets:
  - {name: a, packages: [./api/a/...]}
  - {name: b, packages: [./api/b/...], max-desc-len: 0}
