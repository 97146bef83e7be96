name: Failing
crdName: widgets.demo.example.com
tests:
  onCreate:
    - name: another <object> & more
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
      expected: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1, color: red}
    - name: accepted
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
      expectedError: too small
    - name: refused
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 3}
    - name: another message
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 3}
      expectedError: lucky day
    - name: another kind
      initial: "kind: Pod"
    - name: no YAML
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: [
        size: 1
  onUpdate:
    - name: bad start
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 10}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
    - name: no status
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
      expectedStatusError: only goes up
    - name: status accepted
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
        status: {seen: 1}
      expectedStatusError: only goes up
    - name: bad patch
      initialCRDPatches: [{op: remove, path: /spec/nothing}]
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
    - name: no schema
      initialCRDPatches: [{op: remove, path: /spec/versions/0/schema}]
      initial: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
      updated: |
        apiVersion: demo.example.com/v1
        kind: Widget
        spec: {size: 1}
    - name: a status error under the wrong key
      initial: &one {apiVersion: demo.example.com/v1, kind: Widget, spec: {size: 1}, status: {seen: 2}}
      updated: &two {apiVersion: demo.example.com/v1, kind: Widget, spec: {size: 2}, status: {seen: 1}}
      expectedError: only goes up
    - name: the spec is stored although the status is not
      initial: *one
      updated: *two
      expectedStatusError: |
        only goes up
      expected: *one
