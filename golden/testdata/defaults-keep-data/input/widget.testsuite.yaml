name: Widget
crdName: widgets.demo.example.com
tests:
  onCreate:
  - name: a template keeps its labels
    initial: &widget
      apiVersion: demo.example.com/v1
      kind: Widget
      spec: {template: {metadata: {labels: {team: blue}}}}
    expected: *widget
