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

type Spec struct {
	// +k8s:immutable
	Lease metav1.Duration `json:"lease"`
	// +k8s:immutable
	Disk resource.Quantity `json:"disk"`
	// +k8s:immutable
	Limits  *Limits  `json:"limits,omitempty"`
	Storage *Storage `json:"storage,omitempty"`
	Here    Zone     `json:"here,omitempty"`
	There   Zone     `json:"there,omitempty"`
}

type Limits struct {
	Memory resource.Quantity `json:"memory"`
}

type Storage struct {
	// +k8s:immutable
	Class string `json:"class"`
	// +k8s:immutable
	Tier string `json:"tier"`
}

// +kubebuilder:validation:XValidation:rule="self == oldSelf"
type Zone string
