# yaml-language-server: $schema=../jsonschema/seats.example.com/reservation_v1.json
apiVersion: seats.example.com/v1
kind: Reservation
metadata:
  name: design
spec:
  poolRef:
    name: editor
  seats: 3
