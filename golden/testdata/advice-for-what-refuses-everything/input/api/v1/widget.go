// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +kubebuilder:validation:XValidation:rule="!has(self.status.phase) || size(self.status.phase) > 0"
// +kubebuilder:validation:XValidation:rule="has(self.status)"
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec Spec `json:"spec,omitzero"`
	// +kubebuilder:default={phase: Pending}
	Status Status `json:"status"`
}

type Status struct {
	Phase string `json:"phase,omitempty"`
}

type Spec struct {
	// +kubebuilder:validation:Maximum=9223372036854775807
	Bytes int64 `json:"bytes,omitempty"`
	// +kubebuilder:validation:MultipleOf=0.5
	Share float64 `json:"share,omitempty"`
}
