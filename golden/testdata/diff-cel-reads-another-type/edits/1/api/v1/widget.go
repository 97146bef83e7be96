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
	// +kubebuilder:validation:Format=duration
	Low string `json:"low"`
	// +kubebuilder:validation:Format=duration
	High string `json:"high"`
	// +kubebuilder:validation:Format=duration
	Other string `json:"other"`
}
