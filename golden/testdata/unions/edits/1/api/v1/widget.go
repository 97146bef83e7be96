package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	// +kubebuilder:validation:Enum=None;A;B
	// +crdsmith:union:discriminator
	Type string `json:"type,omitempty"`
	// +crdsmith:union:member
	A *int32 `json:"a,omitempty"`
	// +crdsmith:union:member:value=B,optional=true
	Other *int32 `json:"other,omitempty"`
}
