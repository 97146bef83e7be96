apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: three}
spec:
  size: 3
---
apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: four}
spec:
  size: 4
---
apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: ten}
spec:
  size: 10
---
apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: negative}
spec:
  size: -1
  ports: []
---
apiVersion: demo.example.com/v1
kind: Widget
metadata: {labels: {a: 1}}
---
apiVersion: demo.example.com/v1
kind: Widget
spec: {size: 1}
