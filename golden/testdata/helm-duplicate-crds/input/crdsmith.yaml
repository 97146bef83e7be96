only: [crd, helm]
no-cache: true
