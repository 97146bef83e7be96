// +groupName=demo.example.com
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec Spec `json:"spec,omitzero"`
}

type Spec struct {
	// +k8s:conversion-gen=false
	Color string `json:"color,omitempty"`
	Port  int32  `json:"port,omitempty"`
}
