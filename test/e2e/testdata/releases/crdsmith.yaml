packages: [./testdata/releases/v1]
only: [crd]
crd-dir: testdata/releases/out
lenient: true
