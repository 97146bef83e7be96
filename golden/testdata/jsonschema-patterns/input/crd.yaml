apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.demo.example.com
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
            properties:
              shared: {type: string, pattern: '^[a-z]\d*$'}
              translated: {type: string, pattern: '(?i:no)\-\pL\x{0020}.\z'}
              untranslatable: {type: string, pattern: '(?m)^a$'}
              notTranslated: {type: string, not: {pattern: '\Ax'}}
              notUntranslatable: {type: string, not: {pattern: '(?m)^a$'}}
              oneOfPatterns: {type: string, oneOf: [{pattern: '\Aa'}, {pattern: 'b\z'}]}
              oneOfFormats: {type: string, oneOf: [{format: ipv4, maxLength: 15}, {format: ipv6}]}
