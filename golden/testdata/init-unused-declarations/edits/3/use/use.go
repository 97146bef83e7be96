package use
import _ "example.com/demo/pkg/client/applyconfiguration/api/v1"
// spec.Common, clients.DemoV2()
