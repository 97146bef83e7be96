packages: [./e2e/testdata/variants/v1]
only: [crd]
strict: true
drop-imported-descriptions: true
overrides:
  - {kind: Thing, path: "spec.pod.volumes[*].rbd.pool", default: null}
targets:
  - {name: standard, crd-dir: e2e/testdata/variants/standard}
  - {name: experimental, crd-dir: e2e/testdata/variants/experimental, feature-gates: [Retries]}
