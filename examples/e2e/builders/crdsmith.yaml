# A second set of apply configurations for the example's kinds, which ../builders_test.go compares with the first.
packages: [./api/v1]
only: [apply]
client-dir: e2e/builders
builders: all
strict: true
