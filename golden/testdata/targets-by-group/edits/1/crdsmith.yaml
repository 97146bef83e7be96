targets:
  - {name: a, packages: [./api/a/...], crd-dir: charts/a/crds, client-dir: clients/a}
  - {name: b, exclude: [./api/a/...], crd-dir: charts/b/crds, client-dir: clients/b, max-desc-len: 0}
