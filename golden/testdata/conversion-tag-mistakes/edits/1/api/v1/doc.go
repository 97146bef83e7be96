// +k8s:conversion-gen=example.com/demo/api

package v1
