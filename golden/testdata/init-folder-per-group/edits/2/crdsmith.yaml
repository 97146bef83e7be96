additions: false
targets:
- {name: x, only: [client, lister], packages: [./pkg/...]}
- {name: y, only: [client], packages: [./tools/...], client-dir: tools/client, plural-exceptions: {Cactus: Cacti}, prefers-protobuf: true}
