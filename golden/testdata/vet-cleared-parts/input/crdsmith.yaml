only: [crd, deepcopy, client]
