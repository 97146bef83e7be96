package v2
// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.demo.v2
type Gadget struct{}
