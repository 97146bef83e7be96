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
	// +crdsmith:override:path=nmae,maxLength=1
	// +crdsmith:override:path=size,maxLength=1
	// +crdsmith:override:path=size,minimum=0.5
	// +crdsmith:override:path=name,minLength=-1
	// +crdsmith:override:path=old,pattern=`(`
	// +crdsmith:override:message=no
	// +crdsmith:override:path=old
	// +crdsmith:override:path=size,preserveUnknownFields=true
	Part Part `json:"part"`
	// +crdsmith:override:maxLength=1
	// +crdsmith:override:path="[*]",remove=true
	// +kubebuilder:validation:MaxItems=1
	// +crdsmith:override:maxItems=2
	Names []string `json:"names"`
	// +crdsmith:override:listMapKeys=name
	// +crdsmith:override:path="[*].name",remove=true
	Parts []Part `json:"parts"`
	// +crdsmith:featureGate=A
	// +crdsmith:scale:replicas
	Replicas int32 `json:"replicas"`
}
