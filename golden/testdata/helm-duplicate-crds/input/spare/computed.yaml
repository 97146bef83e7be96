apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: {{ printf "widgets.%s" "demo.example.com" }}
spec:
  group: demo.example.com
  names:
    kind: Widget
    plural: widgets
