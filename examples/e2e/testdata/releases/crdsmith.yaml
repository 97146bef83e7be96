packages: [./e2e/testdata/releases/v1]
only: [crd]
crd-dir: e2e/testdata/releases/out
lenient: true
