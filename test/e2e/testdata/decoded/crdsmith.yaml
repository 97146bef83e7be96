# Nothing here changes a default that makes a schema safe.
packages: [./testdata/decoded/v1]
only: [crd]
crd-dir: testdata/decoded/out
allow-dangerous-types: true
