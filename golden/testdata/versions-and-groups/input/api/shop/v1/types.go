// +groupName=start.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +kubebuilder:storageversion
type Policy struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Status PolicyStatus `json:"status,omitempty"`
}

type PolicyStatus struct {
	Ready bool `json:"ready,omitempty"`
}
