// +k8s:conversion-gen=example.com/demo/lists
package v1
type Mode string
type Item struct {
// +k8s:conversion-gen=false
Secret string }
type A struct { Modes []Mode; Items []Item }
