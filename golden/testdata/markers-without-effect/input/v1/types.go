// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta `json:",inline"`
	// +kubebuilder:validation:MaxProperties=3
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

type WidgetSpec struct {
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Minimum=2
	Repeated int32 `json:"repeated"`
	// +kubebuilder:validation:Minimum of one
	Prose int32 `json:"prose"`
	// +crdsmith:width
	Invented int32 `json:"invented"`
	// +kubebuilder:default='blue'
	SingleQuoted string `json:"singleQuoted"`
	// +crdsmith:ignore=bad-package
	Unsilenceable string `json:"unsilenceable"`
	// kubebuilder:validation:Minimum=1
	Plusless int32 `json:"plusless"`
	// +kubebuilder:validation:Minimum=1
	Omitted int32 `json:"-"`
}

var defaults struct {
	// +kubebuilder:validation:Minimum=1
	Size int32
}
