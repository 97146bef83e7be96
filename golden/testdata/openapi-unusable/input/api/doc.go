// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.demo.api
package api
