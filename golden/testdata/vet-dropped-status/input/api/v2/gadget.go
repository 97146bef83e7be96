// +groupName=demo.example.com
package v2

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Gadget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Status GadgetStatus `json:"status,omitempty"`
}

type GadgetStatus struct {
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

func (s *GadgetStatus) MarkReady() {
	meta.SetStatusCondition(&s.Conditions, metav1.Condition{Type: "Ready"})
}
