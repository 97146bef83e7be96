// +kubebuilder:object:generate=true
// +groupName=shop.example.com
package v2

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=ct
type Cart struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// Discount makes v1 import this package, so that the go command lists it first.
type Discount struct {
	Percent int32 `json:"percent"`
}
