---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: reservations.seats.example.com
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: seats-webhook-service
          namespace: seats
          path: /convert
          port: 443
      conversionReviewVersions:
      - v1
  group: seats.example.com
  names:
    kind: Reservation
    listKind: ReservationList
    plural: reservations
    shortNames:
    - rsv
    singular: reservation
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.seats
      name: Wanted
      type: integer
    - jsonPath: .status.seats
      name: Granted
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: Reservation asks for seats of a Pool. Older ones are served first.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: ReservationSpec is what a Reservation asks for.
            properties:
              poolRef:
                description: |-
                  PoolRef has two owners: you name a Pool of this namespace, and the operator adds the UID of the one it found.
                  The reference's other fields are not used.
                properties:
                  apiVersion:
                    type: string
                  fieldPath:
                    type: string
                  kind:
                    type: string
                  name:
                    maxLength: 253
                    minLength: 1
                    type: string
                    x-kubernetes-validations:
                    - message: a reservation cannot move to another pool
                      rule: self == oldSelf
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
              seats:
                default: 1
                description: Seats is how many seats are wanted.
                format: int32
                minimum: 0
                type: integer
            required:
            - poolRef
            type: object
          status:
            description: ReservationStatus is what a Reservation has got.
            properties:
              conditions:
                description: Conditions has Ready, which is true if the pool grants
                  all the seats that are wanted.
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
              seats:
                description: Seats is how many seats are granted.
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      scale:
        specReplicasPath: .spec.seats
        statusReplicasPath: .status.seats
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .spec.count
      name: Wanted
      type: integer
    - jsonPath: .status.count
      name: Granted
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Reservation asks for seats of a Pool. Older ones are served first.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: ReservationSpec is what a Reservation asks for.
            properties:
              count:
                default: 1
                description: Count is how many seats are wanted.
                format: int32
                minimum: 0
                type: integer
              pool:
                description: Pool is the name of a Pool of this namespace.
                maxLength: 253
                minLength: 1
                type: string
                x-kubernetes-validations:
                - message: a reservation cannot move to another pool
                  rule: self == oldSelf
            required:
            - pool
            type: object
          status:
            description: ReservationStatus is what a Reservation has got.
            properties:
              count:
                description: Count is how many seats are granted.
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: false
    subresources:
      scale:
        specReplicasPath: .spec.count
        statusReplicasPath: .status.count
      status: {}
