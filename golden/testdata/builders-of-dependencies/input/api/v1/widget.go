// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/demo/optout"
	depv1 "example.com/dep/api/v1"
	gadgetsv1 "example.com/dep/gadgets/v1"
	"example.com/dep/mapped"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	// Its builders' folder would be this package's.
	Rule depv1.Rule `json:"rule,omitzero"`
	// A dependency's kind gets a builder, and no client.
	Gadget *gadgetsv1.Gadget `json:"gadget,omitempty"`

	Mapped   *mapped.Target              `json:"mapped,omitempty"`
	Pointers []*mapped.Target            `json:"pointers,omitempty"`
	Inlining Inlining                    `json:"inlining,omitzero"`
	Sysctl   *corev1.Sysctl              `json:"sysctl,omitempty"`
	Serial   *corev1.SerializedReference `json:"serial,omitempty"`
	OptedOut optout.Plain                `json:"optedOut,omitzero"`
}

type Inlining struct {
	mapped.Target `json:",inline"`
}
