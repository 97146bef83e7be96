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
              bounded:
                maximum: 10
                minimum: 1
                type: integer
              bytes:
                format: byte
                type: string
              count:
                allOf:
                - maximum: 4294967295
                format: int32
                minimum: 0
                type: integer
              levels:
                additionalProperties:
                  items:
                    maximum: 127
                    minimum: -128
                    type: integer
                  type: array
                type: object
              listed:
                enum:
                - 1
                - 2
                type: integer
              memory:
                anyOf:
                - type: integer
                - type: string
                pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?0*[0-9]{1,5}))?$
                x-kubernetes-int-or-string: true
              mistaken:
                enum:
                - 1
                - 300
                maximum: 255
                minimum: 0
                type: integer
              payload:
                properties:
                  apiVersion:
                    pattern: ^[^/]*/?[^/]*$
                    x-kubernetes-preserve-unknown-fields: true
                  kind:
                    minLength: 1
                    type: string
                required:
                - kind
                type: object
                x-kubernetes-preserve-unknown-fields: true
              port:
                anyOf:
                - type: integer
                - type: string
                maximum: 2147483647
                minimum: -2147483648
                x-kubernetes-int-or-string: true
              ratio:
                format: float
                type: number
              since:
                format: date-time
                pattern: ^[0-9-]+T[0-9:]+[.,][0-9]{6}(Z|[-+]([01][0-9]|2[0-4]):([0-5][0-9]|60))$
                type: string
              size:
                format: int32
                type: integer
              total:
                format: int64
                type: integer
              wait:
                allOf:
                - pattern: ^[-+]?(0|(([0-9]+(\.[0-9]*)?|\.[0-9]+)(ns|us|µs|μs|ms|s|m|h))+)$
                not:
                  pattern: (^|[^\d.])0*(([1-9]\d{7,}|[3-9]\d{6}|2[6-9]\d{5}|25[7-9]\d{4}|256[3-9]\d{3}|2562[1-9]\d{2}|25620[5-9]\d{1}|256204[8-9]\d{0})(\.\d*)?h|([1-9]\d{9,}|[2-9]\d{8}|1[6-9]\d{7})(\.\d*)?m([^s]|$)|([1-9]\d{10,}|9[3-9]\d{8})(\.\d*)?s|([1-9]\d{13,}|9[3-9]\d{11})(\.\d*)?ms|([1-9]\d{16,}|9[3-9]\d{14})(\.\d*)?[uµμ]s|([1-9]\d{19,}|9[3-9]\d{17})(\.\d*)?ns)
                pattern: ^[0-9]+s$
                type: string
            type: object
        type: object
    served: true
    storage: true
