packages: [./testdata/mistakes/v1, ./testdata/mistakes/v2]
only: [crd, rbac, webhook]
crd-dir: testdata/mistakes/out
rbac-dir: testdata/mistakes/out
webhook-dir: testdata/mistakes/out
pedantic: true
# With the bounds, the server refuses the values that three of the rules warn of.
go-bounds: false
