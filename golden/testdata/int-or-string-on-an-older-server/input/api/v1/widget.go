// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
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
	// +kubebuilder:validation:MaxItems=64
	Steps []Step `json:"steps,omitempty"`
}

type Step struct {
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=8
	// +kubebuilder:validation:XValidation:rule="type(self) == int || self.matches('^[0-9]+%$')"
	Share *intstr.IntOrString `json:"share,omitempty"`
}
