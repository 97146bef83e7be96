package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +kubebuilder:object:root=true
// +kubebuilder:resource:path=cacti,scope=Cluster
// +kubebuilder:subresource:status

// Cactus needs little water.
type Cactus struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   CactusSpec   `json:"spec,omitempty"`
	Status CactusStatus `json:"status,omitempty"`
}

// +kubebuilder:object:root=true
type CactusList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Cactus `json:"items"`
}

type CactusSpec struct {
	Height int32 `json:"height,omitempty"`
}

type CactusStatus struct {
	Blooming bool `json:"blooming,omitempty"`
}

func init() { SchemeBuilder.Register(&Cactus{}, &CactusList{}) }
