// +groupName=demo.example.com
package v1

import (
	"encoding/json"
	"net"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

type Blob []byte

type Set map[string]bool

func (Set) MarshalText() ([]byte, error) { return []byte("a,b"), nil }

type WidgetSpec struct {
	Addresses []net.IP `json:"addresses,omitempty"`
	// +kubebuilder:validation:MaxLength=8
	Blob Blob            `json:"blob,omitempty"`
	Set  Set             `json:"set,omitempty"`
	Raw  json.RawMessage `json:"raw,omitempty"`
	// +kubebuilder:validation:Format=emial
	Mail string `json:"mail,omitempy"`
}
