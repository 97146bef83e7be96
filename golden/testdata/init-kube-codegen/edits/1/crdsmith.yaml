only: [deepcopy, conversion, defaulter, register, openapi]
conversion-peers: [example.com/demo/peer]
defaulter-peers: [example.com/demo/peer]
openapi-dir: server/openapi
openapi-report: hack/known.list
