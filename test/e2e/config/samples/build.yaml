apiVersion: demo.example.com/v1
kind: Build
metadata:
  generateName: nightly-
spec:
  revision: 42
  target: shop
