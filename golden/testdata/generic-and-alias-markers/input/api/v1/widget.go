// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Size  Box[int32]  `json:"size,omitzero"`
	Label Box[string] `json:"label,omitzero"`
	Count Count       `json:"count,omitzero"`
}

type Box[T any] struct {
	// +kubebuilder:validation:Minimum=1
	Value T `json:"value,omitempty"`
}

// +kubebuilder:validation:MinProperties=1
type Count = Box[int64]

// Template is no kind, although it has metadata.
type Template[S any] struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec []S `json:"spec,omitempty"`
}

// +kubebuilder:subresource:status
type Holder[S any] struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Status S `json:"status"`
}
