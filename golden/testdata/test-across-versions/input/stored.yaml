apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: w}
spec: {replicas: 1, paused: true}
