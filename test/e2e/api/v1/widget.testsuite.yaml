name: Widget
crdName: widgets.demo.example.com
tests:
  onCreate:
    - name: a widget is blue unless it says otherwise
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {replicas: 1}
      expected: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {replicas: 1, color: blue}
    - name: replicas cannot exceed the limit
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {replicas: 3, limit: 2}
      expectedError: replicas must not exceed limit
  onUpdate:
    - name: a large widget cannot shrink
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: large}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: small}
      expectedError: a large widget cannot shrink
    - name: restarts only go up
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        status: {restarts: 2}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        status: {restarts: 1}
      expectedStatusError: restarts only go up
    - name: a widget from before the minimum can still be painted
      initialCRDPatches:
        - op: remove
          path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/limit/minimum
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {limit: 0}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {limit: 0, color: red}
      expected: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {limit: 0, color: red}
