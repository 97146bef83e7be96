// +k8s:conversion-gen=example.com/demo/api
// +k8s:conversion-gen=example.com/demo/api/other

package v1
