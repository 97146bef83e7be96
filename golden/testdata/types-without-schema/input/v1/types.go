// +groupName=demo.example.com
package v1

import (
	"image"

	"example.com/demo/skipped"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

type WidgetSpec struct {
	hidden        string
	Anonymous     struct{}        `json:"anonymous"`
	Parenthesized (string)        `json:"parenthesized"`
	BoolKeys      map[bool]string `json:"boolKeys"`
	Complex       complex128      `json:"complex"`
	Skipped       skipped.Part    `json:"skipped"`
	Foreign       image.Point     `json:"foreign"`
}
