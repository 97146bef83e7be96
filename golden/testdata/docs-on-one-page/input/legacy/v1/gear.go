// +groupName=legacy.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Gear has a hand-written CRD.
type Gear struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec GearSpec `json:"spec"`
}

type GearSpec struct {
	// Teeth has its bound in the CRD.
	Teeth int32 `json:"teeth"`
	// Metal is only in Go, so the server does not know its bound.
	// +kubebuilder:validation:MaxLength=9
	Metal string `json:"metal"`
}
