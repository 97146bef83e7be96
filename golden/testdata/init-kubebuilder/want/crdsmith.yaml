# Settings for crdsmith. The flags of crdsmith generate are keys here too.
only: [crd, deepcopy]
crd-dir: deploy/crds
max-desc-len: 0
