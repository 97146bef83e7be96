# Settings for crdsmith. Every flag of crdsmith generate is also a key here.
only:
  - deepcopy
  - client
  - fake
  - apply
  - lister
  - informer
client-dir: pkg/generated
applyconfig-name: applyconfigurations
plural-exceptions:
  Endpoints: Endpoints
applyconfig-externals:
  k8s.io/api/core/v1.Container: k8s.io/client-go/applyconfigurations/core/v1
