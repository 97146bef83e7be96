only: [crd, deepcopy, apply, conversion, docs]
conversion-webhook: {service: hooks, namespace: system}
