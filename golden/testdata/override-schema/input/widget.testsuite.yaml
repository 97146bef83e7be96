name: Widget
crdName: widgets.demo.example.com
tests:
  onCreate:
    - name: one of two
      initial: {apiVersion: demo.example.com/v1, kind: Widget, spec: {source: {path: a}}}
    - name: both of two
      initial: {apiVersion: demo.example.com/v1, kind: Widget, spec: {source: {path: a, url: "https://example.com"}}}
      expectedError: one and only one schema
    - name: a field keeps its own bound
      initial: {apiVersion: demo.example.com/v1, kind: Widget, spec: {source: {path: longer}}}
      expectedError: Too long
    - name: the enum is gone
      initial: {apiVersion: demo.example.com/v1, kind: Widget, spec: {color: mauve}}
    - name: the pattern holds
      initial: {apiVersion: demo.example.com/v1, kind: Widget, spec: {color: Red}}
      expectedError: should match
    - name: two labels
      initial: {apiVersion: demo.example.com/v1, kind: Widget, spec: {template: {labels: {a: b, c: d}}}}
      expectedError: Too many
