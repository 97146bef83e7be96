// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +kubebuilder:validation:XValidation:rule="has(self.metadata.labels)"
// +kubebuilder:validation:XValidation:rule="has(self.size)"
// +kubebuilder:validation:XValidation:rule="has(self.spec.Size)"
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

type WidgetSpec struct {
	Size int32 `json:"size"`
}
