only: [crd]
existing-crds: [config]
