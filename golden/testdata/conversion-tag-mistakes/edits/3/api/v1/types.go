package v1
// +k8s:conversion-gen=true
type A struct { Name string }
