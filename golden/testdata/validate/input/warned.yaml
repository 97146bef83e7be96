apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: warned, finalizers: [plain]}
spec:
  size: 1
  every: 30d
  legacy: true
  dial: {}
  extra: 5
