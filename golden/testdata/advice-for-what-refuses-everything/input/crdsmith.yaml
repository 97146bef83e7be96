only: [crd]
allow-dangerous-types: true
