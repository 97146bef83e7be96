only: [openapi]
packages: [./idle/...]
openapi-packages: [example.com/dep]
