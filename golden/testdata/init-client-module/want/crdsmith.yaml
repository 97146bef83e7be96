# Settings for crdsmith. The flags of crdsmith generate are keys here too.
packages: [k8s.io/api/coordination/v1]
only: [client]
client-dir: .
additions: false
clientset-name: .
