apiVersion: demo.example.com/v1alpha1
kind: Widget
metadata: {name: w}
spec: {size: 2}
