only: [crd]
overrides:
  - {kind: "*", path: "**.source", dropDescriptions: true}
