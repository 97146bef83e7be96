// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.v1
package v1
