// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Status WidgetStatus `json:"status,omitzero"`
}

// +crdsmith:resource
type Gadget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Spec   `json:"spec,omitzero"`
	Status Status `json:"status,omitzero"`
}

type Spec struct {
	// +crdsmith:scale:replicas
	// +kubebuilder:default=1
	Replicas *int32 `json:"replicas,omitempty"`
}

type Status struct {
	// +crdsmith:scale:replicas
	Replicas int32 `json:"replicas,omitempty"`
}

type WidgetStatus struct {
	Phase string `json:"phase,omitempty"`
}
