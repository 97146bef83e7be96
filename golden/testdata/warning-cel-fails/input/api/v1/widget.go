// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

// +kubebuilder:validation:XValidation:rule="!(self.insecure && has(self.caFile))"
// +kubebuilder:validation:XValidation:rule="!has(self.tls) || self.tls.client.name != 'root'"
type WidgetSpec struct {
	Insecure *bool   `json:"insecure,omitempty"`
	CAFile   *string `json:"caFile,omitempty"`
	TLS      *TLS    `json:"tls,omitempty"`
	// +kubebuilder:validation:MaxItems=8
	// +kubebuilder:validation:XValidation:rule="self.all(p, p.number > 0)"
	// +kubebuilder:validation:XValidation:rule="self.all(a, !has(a.number) || self.exists_one(b, b.number == a.number))"
	Ports []Port `json:"ports,omitempty"`
	// +kubebuilder:validation:XValidation:rule="self >= 1"
	Surge *intstr.IntOrString `json:"surge,omitempty"`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf"
	Class   *string  `json:"class,omitempty"`
	Guarded *Guarded `json:"guarded,omitempty"`
}

type TLS struct {
	Client *Client `json:"client,omitempty"`
}

type Client struct {
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
}

type Port struct {
	Number int32 `json:"number,omitempty"`
}

// Each of these rules is guarded in its own way.
//
// +kubebuilder:validation:AtLeastOneOf=a;b
// +kubebuilder:validation:XValidation:rule="has(self.a) ? self.a > 0 : self.b > 0"
// +kubebuilder:validation:XValidation:rule="self.c > 0 || !has(self.c)"
// +kubebuilder:validation:XValidation:rule="self.?c.orValue(1) > 0 && self.mode != 'x'"
// +kubebuilder:validation:XValidation:rule="(has(self.a) ? 1 : 0) + (has(self.c) ? 1 : 0) < 2 || self.a < self.c"
// +kubebuilder:validation:XValidation:rule="!has(oldSelf.zone) || has(self.zone)"
type Guarded struct {
	A *int32 `json:"a,omitempty"`
	B *int32 `json:"b,omitempty"`
	C *int32 `json:"c,omitempty"`
	// +kubebuilder:default=y
	Mode string `json:"mode,omitempty"`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf"
	Zone *string `json:"zone,omitempty"`
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 1 : self.endsWith('%')"
	Share *intstr.IntOrString `json:"share,omitempty"`
}
