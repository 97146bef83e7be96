only: [crd, deepcopy, conversion]
conversion-webhook: {service: hooks, namespace: system}
