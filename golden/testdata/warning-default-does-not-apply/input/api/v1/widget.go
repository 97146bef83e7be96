// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

type WidgetSpec struct {
	// +kubebuilder:default="30s"
	// +kubebuilder:validation:Pattern=`^[0-9]+s$`
	Timeout metav1.Duration `json:"timeout,omitempty"`
	// +kubebuilder:default=true
	Enabled bool `json:"enabled"`
	// +required
	Weight int32 `json:"weight,omitempty"`
	Retry  Retry `json:"retry,omitzero"`

	// These are right.
	// +kubebuilder:default={}
	Again Retry `json:"again,omitempty"`
	// +required
	// +kubebuilder:validation:Minimum=1
	Size int32 `json:"size,omitempty"`
}

type Retry struct {
	// +kubebuilder:default=3
	Attempts *int32 `json:"attempts,omitempty"`
}
