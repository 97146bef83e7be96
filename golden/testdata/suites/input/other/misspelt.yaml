crdname: widgets.demo.example.com
tests:
  onCreate: []
