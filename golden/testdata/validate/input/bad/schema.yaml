apiVersion: demo.example.com/v1
kind: Widget
metadata:
  name: Bad
  lables: {}
  zone: west
spec:
  szie: 1
  color: blue
  color: green
  zone: northwestern
  owners:
    example.com/a.b: No
    example.com/c: X
    d: d
  number: 80
  dial: {turns: 1}
  ports:
    - name: a
      number: 3000000000
    - name: a
      target: 1.5
zone: west
