package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	// +crdsmith:override:path=name,enum=1.10;1.20
	// +crdsmith:override:path=size,maximum=9223372036854775807
	// +crdsmith:override:path=old,format=datetme
	Part Part `json:"part"`
	// +crdsmith:override:listMapKeys=old
	// +crdsmith:override:path="[*].old",required=false
	Parts []Part `json:"parts"`
	// +kubebuilder:pruning:PreserveUnknownFields
	// +crdsmith:override:preserveUnknownFields=false
	Other Part `json:"other"`
}
