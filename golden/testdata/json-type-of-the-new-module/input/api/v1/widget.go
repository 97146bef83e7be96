// +groupName=demo.example.com
package v1

import (
	moved "k8s.io/apiextensions-api/pkg/apis/apiextensions/v1"
	movedbeta "k8s.io/apiextensions-api/pkg/apis/apiextensions/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	Values *moved.JSON     `json:"values,omitempty"`
	Older  *movedbeta.JSON `json:"older,omitempty"`
}
