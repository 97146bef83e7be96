apiVersion: demo.example.com/v1
kind: Widget
metadata:
  name: warned
  finalizers: [plain]
  ownerReferences: [&owner {apiVersion: v1, kind: Pod, name: a, uid: "1"}, *owner]
spec:
  size: 1
  every: 30d
  legacy: true
  dial: {}
  extra: 5
  memory: "1e-999999999"
