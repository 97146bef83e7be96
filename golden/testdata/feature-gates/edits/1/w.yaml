{apiVersion: demo.example.com/v1, kind: Widget, metadata: {name: w}, spec: {url: a, retry: {limit: 1}}}
