apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: bridges.shop.example.org}
spec:
  group: shop.example.org
  names: {kind: Bridge, plural: bridges}
  scope: Namespaced
  # conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {name: a, namespace: b}}}}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required:
                - limits
                - name
                - onlyInV1
                - port
                - replicas
                # - added
              properties:
                # added: {type: integer}
                limits: {type: object, properties: {items: {type: integer}}}
                name: {type: string, minLength: 1}
                onlyInV1: {type: boolean}
                port: {type: integer}
                replicas: {type: integer}
    - name: v1beta1
      served: true
      storage: false
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [limits, port]
              properties:
                limits: {type: object, properties: {items: {type: integer}}}
                name: {type: string}
                port: {type: integer}
                replicas: {type: integer}
