# Settings for crdsmith. The flags of crdsmith generate are keys here too.
only: [deepcopy, client, fake, apply, lister, informer]
client-dir: pkg/generated
additions: false
applyconfig-name: applyconfigurations
applyconfig-externals: {k8s.io/api/core/v1.Container: k8s.io/client-go/applyconfigurations/core/v1}
