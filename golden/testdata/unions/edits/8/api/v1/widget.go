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
	// +crdsmith:override:enum=A
	// +crdsmith:union:discriminator
	Type string `json:"type"`
	// +crdsmith:union:member:value=""
	B *int32 `json:"b,omitempty"`
}
