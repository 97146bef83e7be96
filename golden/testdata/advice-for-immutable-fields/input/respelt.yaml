apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: a}
spec: {lease: 1m30s, disk: 1Gi, storage: {class: a, tier: a}}
