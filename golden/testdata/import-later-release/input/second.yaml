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
      schema: &schema
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              nullable: true
              properties:
                items:
                  type: array
                  items:
                    type: object
                    nullable: true
                    required: [count, price]
                    properties: {count: {type: integer}, price: {type: integer}}
                options: {type: object, required: [gift], properties: {gift: {type: boolean}}}
                courier: {description: Who brings the goods., type: object, properties: {name: {type: string}}}
                owner: {description: Who pays., type: object, properties: {name: {type: string}}}
                total: {type: integer}
    - name: v2
      served: true
      storage: false
      schema: *schema
