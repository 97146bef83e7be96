{apiVersion: demo.example.com/v1, kind: Widget, metadata: {name: w}, spec: {host: A_, port: 1}}
---
{apiVersion: other.example.com/v1, kind: Gadget, metadata: {name: g}, size: 10}
