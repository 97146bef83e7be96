// +k8s:openapi-gen=true
package elsewhere

type A struct{}
