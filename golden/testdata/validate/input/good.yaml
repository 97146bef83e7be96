# A comment.
---
apiVersion: demo.example.com/v1
kind: Widget
metadata: {name: good}
spec:
  size: 2
  zone: west
  ports:
    - &http {name: http, number: 80}
    - <<: *http
      name: https
status: {seen: 1}
---
---
apiVersion: v1
kind: ConfigMap
