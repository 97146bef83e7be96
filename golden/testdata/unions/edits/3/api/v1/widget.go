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
	// +crdsmith:union:discriminator
	Type string `json:"type"`
	// +crdsmith:union:member
	A WidgetPart `json:"a,omitempty"`
	// +crdsmith:union:member
	B *int32 `json:"b"`
	// +kubebuilder:default=1
	// +crdsmith:union:member
	C *int32 `json:"c,omitempty"`
	// +crdsmith:union:member
	D *int32 `json:"d d,omitempty"`
	// +crdsmith:union:discriminator
	Second string `json:"second"`
	// +crdsmith:union:discriminator
	Third int32 `json:"third"`
	// +crdsmith:union:discriminator
	// +crdsmith:union:member
	E string `json:"e,omitempty"`
}
