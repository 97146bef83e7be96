// +k8s:conversion-gen=example.com/demo/api/v1
package v2

import "k8s.io/apimachinery/pkg/runtime"

var localSchemeBuilder = &runtime.SchemeBuilder{}

type Range[T any] struct{ Min *T }

type Port struct{ Number int64 }

type Spec struct {
	Ports  Range[Port]
	Nested []Range[Range[Port]]
}
