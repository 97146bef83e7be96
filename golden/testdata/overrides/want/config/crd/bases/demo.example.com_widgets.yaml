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
              aliases:
                items:
                  properties:
                    hostnames:
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: set
                    ip:
                      type: string
                  required:
                  - ip
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - ip
                x-kubernetes-list-type: map
              changed:
                properties:
                  configMapRef:
                    properties:
                      name:
                        default: ""
                        type: string
                      optional:
                        type: boolean
                    type: object
                    x-kubernetes-map-type: granular
                  prefix:
                    enum:
                    - A_
                    - B_
                    type: string
                  secretRef:
                    properties:
                      name:
                        default: ""
                        type: string
                      optional:
                        type: boolean
                    type: object
                    x-kubernetes-map-type: atomic
                type: object
              labels:
                additionalProperties:
                  type: string
                type: object
                x-kubernetes-map-type: atomic
              loose:
                properties:
                  name:
                    type: string
                type: object
                x-kubernetes-map-type: granular
              selectors:
                additionalProperties:
                  properties:
                    key:
                      type: string
                    name:
                      default: ""
                      type: string
                    optional:
                      type: boolean
                  required:
                  - key
                  type: object
                  x-kubernetes-map-type: granular
                type: object
              tight:
                properties:
                  name:
                    type: string
                type: object
                x-kubernetes-map-type: atomic
              untouched:
                properties:
                  configMapRef:
                    properties:
                      name:
                        default: ""
                        type: string
                      optional:
                        type: boolean
                    type: object
                    x-kubernetes-map-type: atomic
                  prefix:
                    type: string
                  secretRef:
                    properties:
                      name:
                        default: ""
                        type: string
                      optional:
                        type: boolean
                    type: object
                    x-kubernetes-map-type: atomic
                type: object
            type: object
        type: object
    served: true
    storage: true
