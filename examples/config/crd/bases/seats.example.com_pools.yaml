---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: pools.seats.example.com
spec:
  group: seats.example.com
  names:
    kind: Pool
    listKind: PoolList
    plural: pools
    singular: pool
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.capacity
      name: Capacity
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: Pool has the seats that the Reservations of its namespace share.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: PoolSpec says how large a Pool is.
            properties:
              capacity:
                description: Capacity is how many seats there are.
                format: int32
                minimum: 0
                type: integer
            required:
            - capacity
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
