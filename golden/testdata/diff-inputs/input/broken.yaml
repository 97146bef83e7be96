kind: ConfigMap
---
kind: CustomResourceDefinition
spec: {versions: v1}
