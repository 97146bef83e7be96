// +groupName=demo.example.com
package v1

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

type WidgetSpec struct {
	// +kubebuilder:validation:Type=string
	Release Release `json:"release"`
	// +kubebuilder:default="5m"
	Wait *time.Duration `json:"wait,omitempty"`
}

type Release struct {
	Major int32 `json:"major"`
}
