builders: all
applyconfig-externals:
  example.com/dep/mapped: example.com/demo/existing
  k8s.io/api/core/v1.Sysctl: example.com/demo/existing
  k8s.io/api/core/v1: k8s.io/client-go/applyconfigurations/core/v1
