version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, misspell, nilerr, nolintlint, unconvert, unparam]
  settings:
    depguard:
      # One rule a layer, from the bottom up. Each allows its own folder and those before it; docs/architecture.md has the reasons.
      rules:
        base:
          files: ["${config-path}/internal/base/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        markers:
          files: ["${config-path}/markers/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        shipped:
          files: ["${config-path}/internal/shipped/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/shipped
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        source:
          files: ["${config-path}/internal/source/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        api:
          files: ["${config-path}/internal/api/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        server:
          files: ["${config-path}/internal/server/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
            - github.com/crdsmith/crdsmith/internal/server
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        files:
          files: ["${config-path}/internal/files/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
            - github.com/crdsmith/crdsmith/internal/server
            - github.com/crdsmith/crdsmith/internal/files
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        emit:
          files: ["${config-path}/internal/emit/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
            - github.com/crdsmith/crdsmith/internal/server
            - github.com/crdsmith/crdsmith/internal/files
            - github.com/crdsmith/crdsmith/internal/emit
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        generators:
          files: ["${config-path}/generators/*/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
            - github.com/crdsmith/crdsmith/internal/server
            - github.com/crdsmith/crdsmith/internal/files
            - github.com/crdsmith/crdsmith/internal/emit
            - github.com/crdsmith/crdsmith/generators
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        check:
          files: ["${config-path}/internal/check/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
            - github.com/crdsmith/crdsmith/internal/server
            - github.com/crdsmith/crdsmith/internal/files
            - github.com/crdsmith/crdsmith/internal/emit
            - github.com/crdsmith/crdsmith/internal/check
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        run:
          files: ["${config-path}/internal/run/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
            - github.com/crdsmith/crdsmith/internal/server
            - github.com/crdsmith/crdsmith/internal/files
            - github.com/crdsmith/crdsmith/internal/emit
            - github.com/crdsmith/crdsmith/generators
            - github.com/crdsmith/crdsmith/internal/check
            - github.com/crdsmith/crdsmith/internal/run
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        adopt:
          files: ["${config-path}/internal/adopt/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
            - github.com/crdsmith/crdsmith/internal/server
            - github.com/crdsmith/crdsmith/internal/files
            - github.com/crdsmith/crdsmith/internal/emit
            - github.com/crdsmith/crdsmith/generators
            - github.com/crdsmith/crdsmith/internal/check
            - github.com/crdsmith/crdsmith/internal/run
            - github.com/crdsmith/crdsmith/internal/adopt
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        cluster:
          files: ["${config-path}/internal/cluster/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/crdsmith/crdsmith/internal/base
            - github.com/crdsmith/crdsmith/markers
            - github.com/crdsmith/crdsmith/internal/shipped
            - github.com/crdsmith/crdsmith/internal/source
            - github.com/crdsmith/crdsmith/internal/api
            - github.com/crdsmith/crdsmith/internal/server
            - github.com/crdsmith/crdsmith/internal/files
            - github.com/crdsmith/crdsmith/internal/emit
            - github.com/crdsmith/crdsmith/generators
            - github.com/crdsmith/crdsmith/internal/check
            - github.com/crdsmith/crdsmith/internal/run
            - github.com/crdsmith/crdsmith/internal/adopt
            - github.com/crdsmith/crdsmith/internal/cluster
          deny: [{pkg: github.com/crdsmith/crdsmith, desc: it is in a higher layer}]
        controller-tools:
          files: ["$all", "!$test", "!**/internal/base/markersyntax/**", "!**/internal/source/ctools/**", "!**/internal/adopt/controllergen/**"]
          list-mode: lax
          deny:
            - {pkg: sigs.k8s.io/controller-tools/pkg/loader, desc: go through package ctools}
            - {pkg: sigs.k8s.io/controller-tools/pkg/markers, desc: go through package ctools}
            - {pkg: sigs.k8s.io/controller-tools/pkg/crd$, desc: go through package ctools}
            - {pkg: sigs.k8s.io/controller-tools/pkg/genall, desc: go through package ctools}
            - {pkg: sigs.k8s.io/controller-tools/pkg/deepcopy, desc: go through package ctools}
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
