only: [crd]
existing-crds: [config/crd/bases/by-hand.yaml]
