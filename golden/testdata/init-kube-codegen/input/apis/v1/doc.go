// +k8s:deepcopy-gen=package
// +k8s:conversion-gen=example.com/demo/apis/v2
// +k8s:defaulter-gen=TypeMeta
// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.demo.v1
// +groupName=demo.example.com
package v1
