# yaml-language-server: $schema=../jsonschema/seats.example.com/reservation_v1alpha1.json
apiVersion: seats.example.com/v1alpha1
kind: Reservation
metadata:
  name: support
spec:
  pool: editor
  count: 4
