package v1

import (
	"example.com/demo/in"
	"example.com/demo/key"
	"example.com/demo/out"
	"example.com/demo/val"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	In  *in.Part              `json:"in,omitempty"`
	Out []out.Part            `json:"out,omitempty"`
	Key map[string][]key.Part `json:"key,omitempty"`
	Val map[string]*val.Part  `json:"val,omitempty"`
}
