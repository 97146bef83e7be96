packages: [./testdata/variants/v1]
only: [crd]
strict: true
drop-imported-descriptions: true
overrides:
  - {kind: Thing, path: "spec.pod.volumes[*].rbd.pool", default: null}
targets:
  - {name: standard, crd-dir: testdata/variants/standard}
  - {name: experimental, crd-dir: testdata/variants/experimental, feature-gates: [Retries]}
