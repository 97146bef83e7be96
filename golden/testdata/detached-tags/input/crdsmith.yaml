only: [conversion, defaulter, openapi]
