---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: manager-role
rules:
- apiGroups:
  - seats.example.com
  resources:
  - pools
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - seats.example.com
  resources:
  - reservations
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - seats.example.com
  resources:
  - reservations/status
  verbs:
  - update
