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
	// +kubebuilder:validation:maximum=9
	Size int32 `json:"size"`
	// +kubebuilder:validation:minimum=5
	// +kubebuilder:default=1
	Count *int32 `json:"count,omitempty"`
	// +kubebuilder:validation:minLength=1
	Name string `json:"name"`
}
