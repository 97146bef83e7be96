client-go: latest
strict: true
lenient: true
role-name: ""
crd-dir: ""
listers-name: ../listers
plural-exceptions: {Widget: many widgets}
applyconfig-externals: {k8s.io/api/core/v1: not a path}
rules: {field-removed: off}
accept: [{rule: field-remove, crd: widgets.demo.example.com, reason: unused}]
