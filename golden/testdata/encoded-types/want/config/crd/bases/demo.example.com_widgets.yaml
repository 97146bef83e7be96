---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: widgets.demo.example.com
spec:
  group: demo.example.com
  names:
    kind: Widget
    listKind: WidgetList
    plural: widgets
    singular: widget
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            properties:
              addresses:
                items:
                  type: string
                type: array
              blob:
                format: byte
                maxLength: 8
                type: string
              mail:
                format: emial
                type: string
              raw:
                format: byte
                type: string
              set:
                type: string
            required:
            - mail
            type: object
        type: object
    served: true
    storage: true
