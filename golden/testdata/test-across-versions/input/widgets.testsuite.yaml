crdName: widgets.demo.example.com
tests:
  onCreate:
  - name: a renamed field converts
    initial: {apiVersion: demo.example.com/v1alpha1, kind: Widget, spec: {size: 3}}
    expected: {apiVersion: demo.example.com/v1, kind: Widget, spec: {replicas: 3}}
  - name: the hub's bound holds for the old version
    initial: {apiVersion: demo.example.com/v1alpha1, kind: Widget, spec: {size: 10}}
    expectedError: spec.replicas of v1 must be at most 9
  onUpdate:
  - name: an old client keeps a new field
    initial: {apiVersion: demo.example.com/v1, kind: Widget, spec: {replicas: 1, paused: true}}
    updated: {apiVersion: demo.example.com/v1alpha1, kind: Widget, spec: {size: 2}}
    expected: {apiVersion: demo.example.com/v1, kind: Widget, spec: {replicas: 2, paused: true}}
