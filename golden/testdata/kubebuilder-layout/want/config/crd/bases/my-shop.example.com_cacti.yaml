---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: cacti.my-shop.example.com
spec:
  group: my-shop.example.com
  names:
    kind: Cactus
    listKind: CactusList
    plural: cacti
    singular: cactus
  scope: Cluster
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: Cactus needs little water.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            properties:
              height:
                format: int32
                type: integer
            type: object
          status:
            properties:
              blooming:
                type: boolean
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
