only: [deepcopy, defaulter]
