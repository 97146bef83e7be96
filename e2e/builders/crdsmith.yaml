# A second set of apply configurations for the fixtures' kinds, which ../builders_test.go compares with the first.
packages: [./api/v1]
only: [apply]
client-dir: builders
builders: all
strict: true
