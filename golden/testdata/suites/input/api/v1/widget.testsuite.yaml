name: Good
crdName: widgets.demo.example.com
tests:
  onCreate:
    - name: defaults
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
        status: {seen: 1}
      expected: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1, color: blue}
    - name: four is unlucky
      initial: {apiVersion: demo.example.com/v1, kind: Widget, spec: {size: 4}}
      expectedError: unlucky
  onUpdate:
    - name: status
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
        status: {seen: 2}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
        status: {seen: 1}
      expectedStatusError: only goes up
    - name: ratcheting
      initialCRDPatches: [{op: remove, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/size/maximum}]
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 10}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 10, color: red}
        status: {seen: 1}
      expected: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 10, color: red}
        status: {seen: 1}
