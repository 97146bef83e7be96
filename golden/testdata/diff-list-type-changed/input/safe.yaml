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
          spec:
            type: object
            properties: {value: {type: array, items: {type: object, required: [a, b], properties: {a: {type: string}, b: {type: string}}}, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [b, a]}}
