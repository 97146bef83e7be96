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
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        required: [status]
        properties:
          status: {type: object, default: {}}
          spec:
            type: object
            oneOf: [{required: [url]}, {required: [path]}]
            properties:
              url: {type: string}
              share: {type: number, maximum: 10.5, exclusiveMaximum: true}
              path: {type: string, default: /}
              tuning: {type: object, default: {}, maxProperties: 0, properties: {level: {type: integer, default: 1}}}
