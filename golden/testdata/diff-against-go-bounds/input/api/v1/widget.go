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

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	Size    int32                  `json:"size,omitempty"`
	Port    uint16                 `json:"port,omitempty"`
	Every   string                 `json:"every,omitempty"`
	Waits   []metav1.Duration      `json:"waits,omitempty"`
	Target  *intstr.IntOrString    `json:"target,omitempty"`
	Started map[string]metav1.Time `json:"started,omitempty"`
}
