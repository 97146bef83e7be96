// +groupName=demo.example.com
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/conversion"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Spec   `json:"spec,omitzero"`
	Status Status `json:"status,omitzero"`
}

type Spec struct {
	// +crdsmith:scale:replicas
	// +kubebuilder:default=1
	Replicas *int32 `json:"replicas,omitempty"`
	Timeout  int32  `json:"timeout,omitempty"`
	TLS      *TLS   `json:"tls,omitempty"`
}

type TLS struct {
	// +listType=set
	Hosts []string `json:"hosts,omitempty"`
}

type Status struct {
	// +crdsmith:scale:replicas
	Ready int32 `json:"ready,omitempty"`
}

func Convert_int32_To_int64(in *int32, out *int64, _ conversion.Scope) error {
	*out = int64(*in)
	return nil
}

func Convert_int64_To_int32(in *int64, out *int32, _ conversion.Scope) error {
	*out = int32(*in)
	return nil
}
