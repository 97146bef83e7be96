name: Reservation
crdName: reservations.seats.example.com
tests:
  onCreate:
    - name: one seat is wanted by default
      initial: |
        apiVersion: seats.example.com/v1
        kind: Reservation
        spec: {poolRef: {name: editor}}
      expected: |
        apiVersion: seats.example.com/v1
        kind: Reservation
        spec: {poolRef: {name: editor}, seats: 1}
    - name: the pool must be named
      initial: |
        apiVersion: seats.example.com/v1
        kind: Reservation
        spec: {poolRef: {}}
      expectedError: "spec.poolRef.name: Required value"
  onUpdate:
    - name: the pool's UID can be added
      initial: |
        apiVersion: seats.example.com/v1
        kind: Reservation
        spec: {poolRef: {name: editor}}
      updated: |
        apiVersion: seats.example.com/v1
        kind: Reservation
        spec: {poolRef: {name: editor, uid: "1234"}}
      expected: |
        apiVersion: seats.example.com/v1
        kind: Reservation
        spec: {poolRef: {name: editor, uid: "1234"}, seats: 1}
    - name: the pool cannot change
      initial: |
        apiVersion: seats.example.com/v1
        kind: Reservation
        spec: {poolRef: {name: editor}}
      updated: |
        apiVersion: seats.example.com/v1
        kind: Reservation
        spec: {poolRef: {name: compiler}}
      expectedError: a reservation cannot move to another pool
    - name: the pool cannot change through v1alpha1 either
      initial: |
        apiVersion: seats.example.com/v1alpha1
        kind: Reservation
        spec: {pool: editor}
      updated: |
        apiVersion: seats.example.com/v1alpha1
        kind: Reservation
        spec: {pool: compiler}
      expectedError: a reservation cannot move to another pool
