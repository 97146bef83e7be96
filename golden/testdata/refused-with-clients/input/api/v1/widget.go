// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

type Loop []Loop

type WidgetSpec struct {
	// +listType=map
	Owners []metav1.OwnerReference `json:"owners,omitempty"`
	// +kubebuilder:validation:Type=strng
	Name string `json:"name,omitempty"`
	Loop Loop   `json:"loop,omitempty"`
}
