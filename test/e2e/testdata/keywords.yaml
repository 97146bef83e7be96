# A CRD with every keyword that the fixtures' kinds lack, for validate_test.go.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: things.keywords.example.com}
spec:
  group: keywords.example.com
  scope: Cluster
  names: {kind: Thing, plural: things}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-validations: [{rule: "!self.metadata.name.endsWith('77')"}]
          properties:
            metadata: {type: object, properties: {name: {type: string, maxLength: 12}}}
            status: {type: object, default: {}, properties: {phase: {type: string, default: Pending}}}
            spec:
              type: object
              required: [count]
              x-kubernetes-validations:
                - rule: "!has(self.ratio) || self.ratio < double(self.count)"
                  messageExpression: "self.count > 1 ? 'count is high' : 'count is low'"
                  fieldPath: .ratio
                - {rule: "self.count != 3", reason: FieldValueForbidden}
                - {rule: "!oldSelf.hasValue() || !has(oldSelf.value().text) || has(self.text)", optionalOldSelf: true}
              properties:
                count: {type: integer, format: int32, minimum: 0, maximum: 8, exclusiveMaximum: true}
                ratio: {type: number, multipleOf: 0.5}
                text: {type: string, minLength: 1, maxLength: 5, pattern: "^[a-z]*$"}
                since: {type: string, format: date-time}
                label: {type: string, format: k8s-short-name}
                maybe: {type: string, nullable: true, default: a}
                port: {x-kubernetes-int-or-string: true}
                free: {type: object, x-kubernetes-preserve-unknown-fields: true}
                either: {type: object, properties: {a: {type: string}, b: {type: string}}, oneOf: [{required: [a]}, {required: [b]}]}
                template: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
                tags: {type: array, minItems: 1, maxItems: 2, x-kubernetes-list-type: set, items: {type: string}}
                limits:
                  type: object
                  maxProperties: 2
                  additionalProperties: {type: integer, default: 1, x-kubernetes-validations: [{rule: self >= oldSelf}]}
                routes:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: {type: string}
                      weight: {type: integer, default: 1, x-kubernetes-validations: [{rule: self == oldSelf}]}
    # It differs, and there is no conversion.
    - name: v2
      served: true
      storage: false
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                count: {type: integer, minimum: 1}
                zone: {type: string, default: west}
                maybe: {type: string}
