only: [crd, helm]
