# Settings for crdsmith. Every flag of crdsmith generate is also a key here.
only:
  - crd
  - deepcopy
  - rbac
  - webhook
crd-dir: deploy/crds
role-name: shop-role
max-desc-len: 0
embedded-object-meta: true
