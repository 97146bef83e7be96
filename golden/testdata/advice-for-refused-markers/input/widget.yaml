apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: a}
spec: {class: a, cpu: 0.5}
