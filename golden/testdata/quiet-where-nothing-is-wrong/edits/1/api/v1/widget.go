// +groupName=demo.example.com
package v1

import (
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

// +kubebuilder:validation:XValidation:rule="self.tier == 'Gold'"
// +kubebuilder:validation:XValidation:rule="self.class != 'Spread' || has(self.mirrors)"
// +kubebuilder:validation:XValidation:rule="self.mode != 'Spread' || size(self.mirrors) <= 3"
type Spec struct {
	Mode    string   `json:"mode"`
	Tier    string   `json:"tier,omitempty"`
	Class   string   `json:"class,omitempty"`
	Mirrors []string `json:"mirrors,omitempty"`
}
