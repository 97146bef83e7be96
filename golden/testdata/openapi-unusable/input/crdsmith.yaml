only: [deepcopy, openapi]
