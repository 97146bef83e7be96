// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
// +crdsmith:conversion:hub
// +kubebuilder:storageversion
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Spec   `json:"spec,omitzero"`
	Status Status `json:"status,omitzero"`
}

// +kubebuilder:validation:XValidation:rule="self.replicas != 2"
type Spec struct {
	// +crdsmith:scale:replicas
	// +kubebuilder:default=1
	Replicas *int32 `json:"replicas,omitempty"`
	Paused   bool   `json:"paused,omitempty"`
	Timeout  int64  `json:"timeout,omitempty"`
	TLS      *TLS   `json:"tls,omitempty"`
}

type TLS struct {
	// +listType=set
	Hosts  []string `json:"hosts,omitempty"`
	Secret string   `json:"secret,omitempty"`
}

type Status struct {
	// +crdsmith:scale:replicas
	Ready    int32 `json:"ready,omitempty"`
	Approved bool  `json:"approved,omitempty"`
}
