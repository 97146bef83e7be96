only: [crd]
