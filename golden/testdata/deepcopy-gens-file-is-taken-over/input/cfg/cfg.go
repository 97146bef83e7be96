package cfg

import "k8s.io/apimachinery/pkg/runtime"

// Plugin is the only type here, and controller-gen cannot copy it.
// +k8s:deepcopy-gen=true
type Plugin struct {
	Args runtime.Object
}
