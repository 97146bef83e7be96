apiVersion: v2
name: demo
description: The CRDs and roles of the fixtures. crdsmith writes templates/crdsmith.
version: 0.1.0
