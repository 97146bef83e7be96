only: [crd]
packages: [./lifecycle/testdata/shelf/...]
conversion-webhook: {service: shelf, namespace: shelf}
