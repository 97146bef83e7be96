package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	
)

// +crdsmith:resource
// +kubebuilder:storageversion
// +crdsmith:conversion:hub
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	Tree Tree `json:"tree,omitempty"`
}
type Tree map[string]Tree
