---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: types.type.example.com
spec:
  group: type.example.com
  names:
    kind: Type
    listKind: TypeList
    plural: types
    singular: type
  scope: Cluster
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: Type and its group are Go keywords in lower case.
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
              func:
                default: a`b"c
                description: 'Users'' text stays text: */ `x` "y" %s {{.Z}}'
                type: string
              go:
                anyOf:
                - type: integer
                - type: string
                pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?0*[0-9]{1,5}))?$
                x-kubernetes-int-or-string: true
              range:
                additionalProperties:
                  items:
                    anyOf:
                    - type: integer
                    - type: string
                    maximum: 2147483647
                    minimum: -2147483648
                    x-kubernetes-int-or-string: true
                  type: array
                type: object
            type: object
        type: object
    served: true
    storage: true
