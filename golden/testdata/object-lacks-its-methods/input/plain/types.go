package plain

// +kubebuilder:object:root=true
type Thing struct{}
