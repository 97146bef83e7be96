only: [openapi]
