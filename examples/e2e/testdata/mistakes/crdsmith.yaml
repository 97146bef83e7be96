packages: [./e2e/testdata/mistakes/v1, ./e2e/testdata/mistakes/v2]
only: [crd, rbac, webhook]
crd-dir: e2e/testdata/mistakes/out
rbac-dir: e2e/testdata/mistakes/out
webhook-dir: e2e/testdata/mistakes/out
pedantic: true
