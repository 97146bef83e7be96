// +k8s:deepcopy-gen=package
// +k8s:conversion-gen=example.com/corpus/apis/shop

package v1
