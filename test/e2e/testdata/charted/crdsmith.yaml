packages: [./testdata/charted/v1, ./testdata/charted/v2]
only: [crd, helm]
crd-dir: testdata/charted/out
crd-labels: {tier: api}
crd-annotations: {example.com/note: "{{ kept }}"}
