// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Widget is a thing.
// +crdsmith:resource
// +kubebuilder:storageversion
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Steps Steps `json:"steps,omitempty"`
}

// Steps run from first to last.
type Steps []Step

type Step struct {
	Named `json:",inline"`
}

type Named struct {
	Name string `json:"name"`
}
