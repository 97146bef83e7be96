targets:
  - {name: full, only: [crd, deepcopy]}
  - {name: stripped, only: [crd, deepcopy], crd-file: config/crd/bases/stripped/all.yaml, max-desc-len: 0}
  - {name: clients, only: [client]}
  - {name: agent, only: [rbac], packages: [./agent], rbac-file: deploy/agent.yaml, role-name: agent}
  - {name: manager, only: [rbac], exclude: [./agent]}
