// +groupName=demo.example.com
// +k8s:defaulter-gen=TypeMeta
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"example.com/demo/other"
)

// Widget has the shapes for which defaulter-gen's code does not compile, or panics.
// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Grid [][]other.Limit `json:"grid,omitempty"`
	// +default="25%"
	Surge intstr.IntOrString `json:"surge,omitzero"`
	// +default={}
	Limit other.Limit `json:"limit,omitzero"`
	// +default=["`"]
	Quotes []string `json:"quotes,omitempty"`
	// +default="a\/b"
	Path *string `json:"path,omitempty"`
}
