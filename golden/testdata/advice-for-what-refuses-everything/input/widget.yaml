apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: a}
spec: {bytes: 1, share: 1}
