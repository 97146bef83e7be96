apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: a}
spec: {lease: 90s, disk: 1024Mi}
