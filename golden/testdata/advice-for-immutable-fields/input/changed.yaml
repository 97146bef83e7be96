apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: a}
spec: {lease: 91s, disk: 2Gi, storage: {class: a, tier: a}}
