---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: builds.demo.example.com
spec:
  group: demo.example.com
  names:
    kind: Build
    listKind: BuildList
    plural: builds
    singular: build
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: Build is a kind that is gaining the status subresource while
          it is in use.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: BuildSpec says what to build.
            properties:
              revision:
                format: int64
                type: integer
              target:
                type: string
            type: object
          status:
            description: BuildStatus says how far it is.
            properties:
              log:
                type: string
              phase:
                default: Pending
                type: string
              steps:
                format: int64
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
