// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +genclient:readonly
type Reader struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Status ReaderStatus `json:"status,omitempty"`
}

// +crdsmith:resource
// +genclient:skipVerbs=patch,watch
type Lean struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Status LeanStatus `json:"status,omitempty"`
}

// +crdsmith:resource
// +genclient:noStatus
type Plain struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Status PlainStatus `json:"status,omitempty"`
}

// +crdsmith:resource
// +genclient:onlyVerbs=updateStatus,patch
// +genclient:method=PatchStatus,verb=create,subresource=status
type Own struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Status OwnStatus `json:"status,omitempty"`
}

type (
	ReaderStatus struct{}
	LeanStatus   struct{}
	PlainStatus  struct{}
	OwnStatus    struct{}
)
