packages: [./e2e/testdata/charted/v1, ./e2e/testdata/charted/v2]
only: [crd, helm]
crd-dir: e2e/testdata/charted/out
crd-labels: {tier: api}
crd-annotations: {example.com/note: "{{ kept }}"}
