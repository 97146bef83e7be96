package v1

// +kubebuilder:object:generate=true
type Uncopyable struct {
	Anything any
	Callback func()
}

// +kubebuilder:object:generate=true
// +k8s:deepcopy-gen:interfaces=Object
type Unqualified struct{}
