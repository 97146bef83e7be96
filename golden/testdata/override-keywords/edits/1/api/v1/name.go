package v1
// +kubebuilder:validation:MaxLength=8
// +kubebuilder:validation:MinLength=2
type Name string
type Part struct {
// +kubebuilder:validation:MaxLength=4
Name Name `json:"name,omitempty"`
// +kubebuilder:default=1
Size *int32 `json:"size"`
Old string `json:"old"`
}
