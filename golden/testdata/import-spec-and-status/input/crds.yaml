# The spec is optional, and {size: 0} is a valid one.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pools.shop.example.org}
spec:
  group: shop.example.org
  names: {kind: Pool, plural: pools}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [size]
              properties:
                size: {type: integer, format: int32}
            status:
              type: object
              required: [ready, phase]
              properties:
                ready: {type: boolean}
                phase: {type: string, minLength: 1}
                retries: {type: integer, format: int32, default: 0}
---
# The spec is required.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: queues.shop.example.org}
spec:
  group: shop.example.org
  names: {kind: Queue, plural: queues}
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
              required: [size]
              properties:
                size: {type: integer, format: int32}
---
# The spec has a default.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: racks.shop.example.org}
spec:
  group: shop.example.org
  names: {kind: Rack, plural: racks}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              default: {size: 3}
              properties:
                size: {type: integer, format: int32}
---
# Each valid spec has a name, which is not zero.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: shelves.shop.example.org}
spec:
  group: shop.example.org
  names: {kind: Shelf, plural: shelves}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [name, size]
              properties:
                name: {type: string, minLength: 1}
                size: {type: integer, format: int32}
