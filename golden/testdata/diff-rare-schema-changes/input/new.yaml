apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.demo.example.com}
spec:
  group: demo.example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          listed: {type: string, enum: [a, b]}
          patterned: {type: string, pattern: "^[abc]*a[abc]{20}$"}
          untyped: {x-kubernetes-preserve-unknown-fields: true}
          atomic: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
          typed: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {name: {type: string}}}
          keyed: {type: object, additionalProperties: {type: string}, required: [name]}
