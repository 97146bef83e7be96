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
	// +crdsmith:override:path=name,maxLength=64,default=12
	// +crdsmith:override:path=size,default=null
	// +crdsmith:override:path=old,remove=true
	Part Part `json:"part"`
}
