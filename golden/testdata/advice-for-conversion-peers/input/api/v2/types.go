// +k8s:conversion-gen=example.com/demo/api/v1
package v2

import (
	"k8s.io/apimachinery/pkg/runtime"

	sharedv2 "example.com/demo/shared/v2"
)

var localSchemeBuilder = &runtime.SchemeBuilder{}

type Spec struct{ Port sharedv2.Port }
