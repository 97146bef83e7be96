// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +kubebuilder:validation:XValidation:rule="!has(self.status) || !has(self.status.phase) || size(self.status.phase) > 0"
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec Spec `json:"spec,omitzero"`
	// +optional
	// +kubebuilder:default={phase: Pending}
	Status Status `json:"status,omitempty"`
}

type Status struct {
	Phase string `json:"phase,omitempty"`
}

type Spec struct {
	// +kubebuilder:validation:Maximum=9007199254740992
	Bytes int64 `json:"bytes,omitempty"`
	// +kubebuilder:validation:XValidation:rule="double(int(self * 2.0)) == self * 2.0"
	Share float64 `json:"share,omitempty"`
}
