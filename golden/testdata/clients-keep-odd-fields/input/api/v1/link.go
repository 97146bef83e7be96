// +groupName=demo.example.com
package v1

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/demo/ends"
)

// +crdsmith:resource
type Link struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   LinkSpec   `json:"spec,omitzero"`
	Status LinkStatus `json:"status,omitzero"`
}

type LinkSpec struct {
	ends.Source `json:",inline"`
	ends.Target `json:",inline"`

	Via    ends.Relay            `json:"via,omitzero"`
	Others map[string]ends.Relay `json:"others,omitempty"`
	// +kubebuilder:validation:Type=string
	Bytes int64 `json:"bytes,omitempty,string"`
}

type LinkStatus struct {
	Phase  string `json:"phase,omitempty"`
	Digest Digest `json:"digest,omitempty"`
}

type Digest string

func (d Digest) MarshalText() ([]byte, error) { return []byte("sha256:" + d), nil }

func (d *Digest) UnmarshalText(text []byte) error {
	*d = Digest(strings.TrimPrefix(string(text), "sha256:"))
	return nil
}

// +crdsmith:resource
// +kubebuilder:unservedversion
type Chain struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}
