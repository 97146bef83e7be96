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
          metadata: {type: object, properties: {name: {type: string, maxLength: 63}}}
          spec:
            type: object
            properties:
              full: {type: object, maxProperties: 1, properties: {a: {type: string}, b: {type: string, default: x}}}
              roomy: {type: object, maxProperties: 2, properties: {a: {type: string}, b: {type: string, default: x}}}
              free:
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties:
                  port: {x-kubernetes-int-or-string: true}
                  level: {x-kubernetes-preserve-unknown-fields: true, enum: [1, low]}
                  any: {x-kubernetes-preserve-unknown-fields: true}
              inner:
                type: object
                x-kubernetes-embedded-resource: true
                x-kubernetes-preserve-unknown-fields: true
                properties: {kind: {type: string}, metadata: {type: object, properties: {name: {type: string, maxLength: 9}}}}
