apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: routes.gateway.example.org}
spec:
  group: gateway.example.org
  names: {kind: Route, plural: routes}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
      schema:
        openAPIV3Schema:
          description: Route sends requests on.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              oneOf: [{required: [primary]}, {required: [fallbacks]}]
              x-kubernetes-preserve-unknown-fields: true
              properties:
                replicas: {type: integer, format: int32, minimum: 0, default: 1}
                clusterIp: {type: string, minLength: 1, description: "The address.\n+kubebuilder:validation:MaxLength=1"}
                paused: {type: boolean, default: false}
                expires: {type: string, format: date-time, nullable: true}
                mode: {type: string, enum: [fast, "", "<"]}
                options: {type: object, x-kubernetes-preserve-unknown-fields: true}
                memory:
                  x-kubernetes-int-or-string: true
                  anyOf: [{type: integer}, {type: string}]
                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                tolerations:
                  type: array
                  items:
                    type: object
                    properties:
                      key: {type: string}
                      operator: {type: string}
                      value: {type: string}
                      effect: {type: string}
                      tolerationSeconds: {type: integer, format: int64}
                primary: &backend
                  type: object
                  required: [url]
                  properties:
                    url: {type: string, pattern: "^https://"}
                    weight: {type: number}
                fallbacks: {type: array, maxItems: 4, items: *backend}
                selector:
                  description: This has a field that a LabelSelector would lose.
                  type: object
                  properties:
                    matchLabels: {type: object, additionalProperties: {type: string}}
                    matchNames: {type: array, items: {type: string}}
            status:
              type: object
              properties:
                replicas: {type: integer, format: int32}
