only: [openapi]
targets:
- {name: all}
- {name: one, packages: [./v1], openapi-dir: one, openapi-packages: [k8s.io/apimachinery/pkg/util/intstr]}
