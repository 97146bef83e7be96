package v1

// +kubebuilder:object:generate=true
type Uncopyable struct {
	Anything any
	Callback func()
	Boxed    Box[string]
}

type Box[T any] struct{ Items []T }

// +kubebuilder:object:generate=true
// +k8s:deepcopy-gen:interfaces=Object
type Unqualified struct{}
