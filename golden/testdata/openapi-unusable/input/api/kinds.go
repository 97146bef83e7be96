package api

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/demo/shared"
	"example.com/dep"
)

// +kubebuilder:object:root=true
type Named struct {
	metav1.TypeMeta `json:",inline"`

	Value Port `json:"value"`
}

// +kubebuilder:object:root=true
type HoldsUnnamed struct {
	metav1.TypeMeta `json:",inline"`

	Value   shared.Port `json:"value"`
	Foreign dep.Port    `json:"foreign"`
}
