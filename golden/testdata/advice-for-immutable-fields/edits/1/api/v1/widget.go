// +groupName=demo.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Spec   `json:"spec,omitzero"`
	Status Status `json:"status,omitzero"`
}

type Status struct {
	Phase string `json:"phase,omitempty"`
}

// +kubebuilder:validation:XValidation:rule="!has(oldSelf.storage) || has(self.storage)"
type Spec struct {
	// +kubebuilder:validation:XValidation:rule="duration(self) == duration(oldSelf)"
	Lease metav1.Duration `json:"lease"`
	// +kubebuilder:validation:XValidation:rule="quantity(string(self)) == quantity(string(oldSelf))"
	Disk    resource.Quantity `json:"disk"`
	Storage *Storage          `json:"storage,omitempty"`
	// +k8s:immutable
	Here Zone `json:"here,omitempty"`
}

type Storage struct {
	// +k8s:immutable
	Class string `json:"class"`
	// +k8s:immutable
	Tier string `json:"tier"`
}

type Zone string
