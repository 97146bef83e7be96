package v1

import "example.com/demo/shared"

type WidgetSpec struct {
	Sizes *shared.Range[int32] `json:"sizes,omitempty"`
	Ports *shared.Range[Port]  `json:"ports,omitempty"`
	// +kubebuilder:validation:MaxItems=3
	Names  shared.List[string]    `json:"names,omitempty"`
	Labels map[string]Named[Port] `json:"labels,omitempty"`

	Named[[]string] `json:",inline"`
}

type Named[T any] struct {
	Value T `json:"value,omitzero"`
}
