apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: things.other.example.com
spec:
  group: other.example.com
  names: {kind: Thing, plural: things}
  versions: [{name: v1}]
