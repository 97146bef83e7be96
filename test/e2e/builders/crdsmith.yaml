# A second set of apply configurations for the fixtures' kinds, which ../builders_test.go compares with the first.
packages: [./api/v1]
only: [apply]
client-dir: builders
builders: local
# The tests show the harm that this warns of.
rules: {applied-zero: off}
strict: true
