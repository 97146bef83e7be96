// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.demo.v1
// +groupName=demo.example.com
package v1
