package api

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/demo/shared"
)

// +kubebuilder:object:root=true
type Named struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Value Port `json:"value"`
}

// +kubebuilder:object:root=true
type HoldsUnnamed struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Value shared.Port `json:"value"`
}
