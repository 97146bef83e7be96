// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type TwoPools struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Pools `json:"spec"`
	Status Pool  `json:"status"`
}

// +crdsmith:resource
// +kubebuilder:subresource:scale:specpath=.spec.replicas,statuspath=.status.replicas
type ManyPools struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   []Count `json:"spec"`
	Status Count   `json:"status"`
}

type Pools struct {
	Primary Pool `json:"primary"`
	Standby Pool `json:"standby"`
}

type Pool struct {
	// +crdsmith:scale:replicas
	Replicas int32 `json:"replicas"`
}

type Count struct {
	Replicas int32 `json:"replicas"`
}
