only: [crd]
overrides:
  - kind: Widget
    path: spec.source
    schema:
      properties:
        url: {maxLength: null, format: uri}
        note: {type: string}
