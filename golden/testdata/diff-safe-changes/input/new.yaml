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
    additionalPrinterColumns: [{name: Even, type: integer, jsonPath: .even}]
    schema:
      openAPIV3Schema:
        type: object
        properties:
          ruled: {type: integer}
          even: {type: integer, multipleOf: 3}
          formatted: {type: string}
          listed: {type: string}
          defaulted: {type: object, required: [name], properties: {name: {type: string, default: a}}}
          relaxed: {type: object, properties: {name: {type: string}}}
