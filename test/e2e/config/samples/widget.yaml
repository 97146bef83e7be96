apiVersion: demo.example.com/v1
kind: Widget
metadata:
  name: shop
spec:
  replicas: 2
  limit: 5
  size: small
  backends:
    - name: cart
    - name: catalog
