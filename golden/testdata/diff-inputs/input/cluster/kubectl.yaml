apiVersion: v1
kind: List
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.demo.example.com, resourceVersion: "7", creationTimestamp: "2026-01-01T00:00:00Z"}
  spec:
    conversion: {strategy: None}
    group: demo.example.com
    names: {kind: Widget, listKind: WidgetList, plural: widgets, singular: widget}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {name: {type: string}}}}}}
  status: {storedVersions: [v1]}
