apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.shop.example.org}
spec:
  group: shop.example.org
  names: {kind: Cart, plural: carts}
  scope: Namespaced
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
              properties:
                items: {type: array, items: {type: object, properties: {price: {type: integer}}}}
                options: {type: object, x-kubernetes-preserve-unknown-fields: true}
                owner: {description: Who pays., type: object, properties: {name: {type: string}}}
                total: {type: integer}
