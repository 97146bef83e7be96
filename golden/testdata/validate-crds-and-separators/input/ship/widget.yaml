--- # a comment may follow
apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: a}
spec: {}
