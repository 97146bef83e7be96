// +k8s:conversion-gen=example.com/demo/api/v2
// +k8s:defaulter-gen=TypeMeta
package v1
