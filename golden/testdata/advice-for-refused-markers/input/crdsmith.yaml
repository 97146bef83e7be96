only: [crd, rbac, webhook]
