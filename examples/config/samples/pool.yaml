# yaml-language-server: $schema=../jsonschema/seats.example.com/pool_v1.json
apiVersion: seats.example.com/v1
kind: Pool
metadata:
  name: editor
spec:
  capacity: 5
