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
	// Size is how large it is.
	//
	// +optional
	//
	// It has */ and a second paragraph.
	// Deprecated: use Part.
	// ---
	// A note for maintainers.
	Size int32 `json:"size,omitempty"`
	/* Part is
	go:build ignore */
	Part *Part `json:"part,omitempty"`
}
