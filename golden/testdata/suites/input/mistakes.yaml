name: Keys
crdName: widgets.demo.example.com
tests:
  onCreat: []
  onUpdate:
    - {expectedErorr: a, name: a, name: b}
---
name: Cases
crdName: widgets.demo.example.com
tests:
  onCreate:
    - name: a
    - {initial: a, updated: a}
  onUpdate:
    - initial: a
    -
---
name: Empty
---
tests: 5
---
crdName: widget.demo.example.com
tests: {onCreate: [{initial: a}]}
---
crdName: widgets.demo.example.com
tests:
  onCreate:
    - {initial: a, expectedError: no}
    - {initial: a, expectedError: a, expected: a}
