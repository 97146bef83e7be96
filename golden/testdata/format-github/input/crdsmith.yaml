only: [crd]
format: github
