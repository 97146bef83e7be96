// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
// +kubebuilder:validation:AtMostOneOf=level;tree.next
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Tree  Endless[int32] `json:"tree,omitzero"`
	Work  Box[func()]    `json:"work,omitzero"`
	Level Level          `json:"level,omitempty"`
}

type Endless[T any] struct {
	Next *Endless[[]T] `json:"next,omitempty"`
}

type Box[T any] struct {
	Value T `json:"value"`
}

// +kubebuilder:validation:Type=integer
type Level int32

func (Level) MarshalText() ([]byte, error) { return nil, nil }
