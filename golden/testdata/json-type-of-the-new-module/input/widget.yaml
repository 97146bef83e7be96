apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: a}
spec:
  values: {depth: {of: two}}
  older: [1, a]
