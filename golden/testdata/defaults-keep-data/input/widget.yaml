apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: a}
spec:
  template:
    metadata:
      labels: {team: blue}
      annotations: {note: kept}
