packages: [./testdata/mistakes/v1, ./testdata/mistakes/v2]
only: [crd, rbac, webhook]
crd-dir: testdata/mistakes/out
rbac-dir: testdata/mistakes/out
webhook-dir: testdata/mistakes/out
pedantic: true
