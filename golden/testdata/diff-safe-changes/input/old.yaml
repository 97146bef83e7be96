apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.demo.example.com}
spec:
  group: demo.example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - name: v1
    served: false
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          ruled: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}
          even: {type: integer, multipleOf: 3, allOf: [{multipleOf: 2}]}
          formatted: {type: string, format: email}
          listed: {type: string, enum: [a, b]}
          defaulted: {type: object, properties: {name: {type: string, default: a}}}
          relaxed: {type: object, required: [name], properties: {name: {type: string}}}
