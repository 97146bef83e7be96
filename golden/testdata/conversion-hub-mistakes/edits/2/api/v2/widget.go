package v2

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
	// +crdsmith:conversion:as=siz
	A int32 `json:"a,omitempty"`
	// +crdsmith:conversion:as=tags.name
	B string `json:"b,omitempty"`
	// +crdsmith:conversion:as=.metadata.name
	C string `json:"c,omitempty"`
	// +crdsmith:conversion:as=.spec.size
	D int32 `json:"d,omitempty"`
	Size int32 `json:"size,omitempty"`
}
