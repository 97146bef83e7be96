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
          listed: {type: string}
          patterned: {type: string, pattern: "^[ab]*a[ab]{20}$"}
          untyped: {type: string}
          atomic: {type: array, items: {type: string}, x-kubernetes-list-type: set}
          typed: {type: object, x-kubernetes-preserve-unknown-fields: true}
          keyed: {type: object, additionalProperties: {type: string}}
