max-desc-len: 0
targets:
  - {name: standard, crd-dir: standard}
  - {name: experimental, only: [crd], crd-dir: experimental, feature-gates: [Mirrors, Retries]}
