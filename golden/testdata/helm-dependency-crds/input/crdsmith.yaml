packages: [./..., example.com/dep/gadgets/v1]
only: [crd, helm]
