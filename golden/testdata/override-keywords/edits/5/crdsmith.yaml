only: [crd]
overrides:
- {kind: Wigdet, rule: a}
- {kind: Widget, version: v2, rule: a}
- {kind: Widget, path: spec.prat, remove: true}
- {kind: Widget, remove: true}
