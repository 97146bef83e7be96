apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: w}
size: 10
