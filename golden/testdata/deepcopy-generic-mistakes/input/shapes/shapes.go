// +k8s:deepcopy-gen=package
package shapes

import "example.com/demo/box"

// +k8s:deepcopy-gen=true
type Marked struct {
	Function box.Box[func()]
	Scalar   box.Optional[int]
	Pointer  box.Optional[*int]
	Table    box.Table[int]
}

type Defined box.Optional[[]int]

// Helper is asked for only by the package's tag, and nothing holds it.
type Helper struct{ Done chan struct{} }

// +k8s:deepcopy-gen=false
type LeftOut struct{ Done chan struct{} }

// +k8s:deepcopy-gen=true
type Stack[T any] struct{ Items []T }
