only: [crd]
overrides:
- {kind: Widget, path: spec.part.name, maxLength: 5}
- {kind: Widget.demo.example.com, version: v1, path: .spec.part.name, maxLength: 64, default: "12"}
- {kind: Widget, path: spec.part.size, default: null}
- {kind: Widget, path: spec.part.old, remove: true}
