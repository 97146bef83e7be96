# Settings for crdsmith. Every flag of crdsmith generate is also a key here.
packages:
  - ./...
  - k8s.io/api/coordination/v1
only:
  - client
client-dir: .
clientset-name: .
