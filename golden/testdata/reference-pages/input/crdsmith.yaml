only: [docs]
max-desc-len: 10
feature-gates: [Old]
docs-exclude: ["Debug*"]
