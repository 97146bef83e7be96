// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

type WidgetSpec struct {
	// +kubebuilder:validation:Enum="1";"2"
	Level  int32  `json:"level"`
	Opaque Opaque `json:"opaque"`
	secret string `json:"secret"`
}

// +kubebuilder:validation:Type=object
type Opaque struct{}

func (Opaque) MarshalJSON() ([]byte, error) { return []byte("{}"), nil }
