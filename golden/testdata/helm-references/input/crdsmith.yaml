only: [helm]
no-cache: true
