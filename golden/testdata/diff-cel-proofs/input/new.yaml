apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.demo.example.com}
spec:
  group: demo.example.com
  names: {kind: Widget, plural: widgets}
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
            required: [mode]
            x-kubernetes-validations:
            - rule: "(has(self.url)?1:0)+(has(self.path)?1:0)+(has(self.image)?1:0) == 1"
            - rule: "has(self.image) == (self.mode == 'Pull')"
            - rule: "!has(self.url) || !has(self.path)"
            properties:
              url: {type: string}
              path: {type: string}
              image: {type: string}
              mode: {type: string, enum: [Fetch, Read, Pull]}
