// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

type WidgetSpec struct {
	Rules []Rule `json:"rules,omitempty"`
	// +kubebuilder:validation:MaxProperties=500
	// +kubebuilder:validation:XValidation:rule="self.all(k, self[k].matches('^[a-z]+(-[a-z]+)*$'))"
	Options map[string]string `json:"options,omitempty"`
	// +kubebuilder:validation:MaxItems=500
	// +kubebuilder:validation:XValidation:rule="self.all(h, h.matches('^[a-z]+(-[a-z]+)*$'))"
	Hosts []string `json:"hosts,omitempty"`
	// +kubebuilder:validation:MaxItems=500
	// +kubebuilder:validation:XValidation:rule="self.all(t, t.matches('^[a-z]+(-[a-z]+)*$'))"
	Tags []Tag `json:"tags,omitempty"`
	// +kubebuilder:validation:MaxItems=500
	// +kubebuilder:validation:XValidation:rule="self.all(p, p.name.matches('^[a-z]+(-[a-z]+)*$'))"
	Pets []Pet `json:"pets,omitempty"`
	// +kubebuilder:validation:MaxItems=500
	// +kubebuilder:validation:XValidation:rule="self.all(o, o.name.matches('^[a-z]+(-[a-z]+)*$'))"
	Owners []metav1.OwnerReference `json:"owners,omitempty"`
}

type Rule struct {
	Peers []Peer `json:"peers,omitempty"`
}

// +kubebuilder:validation:ExactlyOneOf=a;b;c;d;e;f;g;h
type Peer struct {
	A *string `json:"a,omitempty"`
	B *string `json:"b,omitempty"`
	C *string `json:"c,omitempty"`
	D *string `json:"d,omitempty"`
	E *string `json:"e,omitempty"`
	F *string `json:"f,omitempty"`
	G *string `json:"g,omitempty"`
	H *string `json:"h,omitempty"`
}

type Tag string

// +kubebuilder:validation:MaxLength=63
type Name string

type Pet struct {
	// +kubebuilder:validation:MaxLength=20
	Name Name `json:"name"`
}
