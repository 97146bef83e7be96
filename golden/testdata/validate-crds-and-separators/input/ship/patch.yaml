apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.other.example.com}
spec: {conversion: {strategy: Webhook}}
