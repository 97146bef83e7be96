targets:
- {name: convert, only: [conversion, defaulter], packages: [./old/...]}
- {name: describe, only: [openapi], packages: [./api/...]}
