targets:
  - &all {name: manager, only: [crd, deepcopy], exclude: [./agent/...]}
  - {<<: *all, name: agent, packages: [./agent/...], exclude: []}
