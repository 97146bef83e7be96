apiVersion: demo.example.com/v1
kind: Relay
metadata:
  name: edge
spec:
  pod:
    containers:
      - name: relay
        image: example.com/relay:1
