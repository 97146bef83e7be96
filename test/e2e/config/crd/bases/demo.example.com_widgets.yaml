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
    shortNames:
    - wd
    singular: widget
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.replicas
      name: Desired
      type: integer
    - jsonPath: .status.replicas
      name: Ready
      type: integer
    - jsonPath: .status.phase
      name: Phase
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: Widget is a scalable workload that several actors write to.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: WidgetSpec is what users want.
            properties:
              backends:
                description: Backends are shared like Claim, element by element.
                items:
                  properties:
                    apiVersion:
                      type: string
                    fieldPath:
                      type: string
                    kind:
                      type: string
                    name:
                      type: string
                    namespace:
                      type: string
                    resourceVersion:
                      type: string
                    uid:
                      type: string
                  required:
                  - name
                  type: object
                  x-kubernetes-map-type: granular
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              claim:
                description: 'Claim is filled in by two managers: a user names it
                  and a binder adds its UID.'
                properties:
                  apiVersion:
                    type: string
                  fieldPath:
                    type: string
                  kind:
                    type: string
                  name:
                    type: string
                  namespace:
                    type: string
                  resourceVersion:
                    type: string
                  uid:
                    type: string
                type: object
                x-kubernetes-map-type: granular
              color:
                default: blue
                type: string
              limit:
                description: Limit caps Replicas.
                format: int32
                minimum: 1
                type: integer
              owner:
                description: Owner is atomic, as an ObjectReference is unless marked.
                properties:
                  apiVersion:
                    type: string
                  fieldPath:
                    type: string
                  kind:
                    type: string
                  name:
                    type: string
                  namespace:
                    type: string
                  resourceVersion:
                    type: string
                  uid:
                    type: string
                type: object
                x-kubernetes-map-type: atomic
              replicas:
                description: Replicas has no default, so that an autoscaler can be
                  its only owner.
                format: int32
                type: integer
              size:
                enum:
                - small
                - large
                type: string
                x-kubernetes-validations:
                - message: a large widget cannot shrink
                  rule: oldSelf != 'large' || self == 'large'
            type: object
            x-kubernetes-validations:
            - fieldPath: .replicas
              message: replicas must not exceed limit
              rule: '!has(self.limit) || !has(self.replicas) || self.replicas <= self.limit'
          status:
            description: WidgetStatus is what the controller has seen.
            properties:
              conditions:
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      pattern: ^[0-9-]+T[0-9:]+([.,][0-9]+)?(Z|[-+]([01][0-9]|2[0-4]):([0-5][0-9]|60))$
                      type: string
                    message:
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              phase:
                type: string
              replicas:
                format: int32
                type: integer
              restarts:
                format: int32
                minimum: 0
                type: integer
                x-kubernetes-validations:
                - message: restarts only go up
                  rule: self >= oldSelf
              selector:
                type: string
            type: object
        type: object
    selectableFields:
    - jsonPath: .spec.color
    served: true
    storage: true
    subresources:
      scale:
        labelSelectorPath: .status.selector
        specReplicasPath: .spec.replicas
        statusReplicasPath: .status.replicas
      status: {}
