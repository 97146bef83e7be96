only: [helm]
