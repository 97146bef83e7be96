apiVersion: demo.example.com/v1
kind: Wigdet
---
apiVersion: demo.example.com/v2
kind: Widget
---
apiVersion: demo.exmaple.com/v1
kind: Widget
---
apiversion: demo.example.com/v1
kind: Widget
---
apiVersion: other.example.net/v1
kind: Widget
---
apiVersion: v1
kind: Widget
---
apiVersion: example.com/v1
kind: Widget
---
apiVersion: v1
kind: List
itmes: [{apiVersion: demo.example.com/v1, kind: Widget}]
