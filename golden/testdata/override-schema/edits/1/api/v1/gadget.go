package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type Gadget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Mirrors []Mirror `json:"mirrors,omitempty"`
}

type Mirror struct {
	// Is kept, since only what lies below goes.
	Source Source `json:"source"`
}

// +crdsmith:resource
type Plain struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}
