only: [docs]
docs-file: site/api.md
docs-header-file: top.md
docs-types: [example.com/demo/settings.File]
existing-crds: [deploy]
