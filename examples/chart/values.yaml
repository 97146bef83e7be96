# The image that ../Dockerfile builds.
image: seats-operator:latest
imagePullPolicy: IfNotPresent

resources:
  requests: {cpu: 10m, memory: 64Mi}

# templates/crdsmith reads these too, and more: see docs/reference/helm.md in crdsmith's repository.
serviceAccount:
  create: true
webhook:
  # The Secret with the conversion webhook's tls.crt and tls.key.
  secretName: seats-webhook
  # cert-manager fills that Secret from a Certificate of this name, and gives the CRD its CA.
  # Without cert-manager, empty this, create the Secret yourself, and set caBundle to its CA in base64.
  certificate: seats-webhook
  caBundle: ""
