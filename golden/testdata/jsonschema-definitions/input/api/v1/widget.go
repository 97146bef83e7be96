// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	one "example.com/demo/one/parts/v1"
	two "example.com/demo/two/parts/v1"
)

// +kubebuilder:object:root=true
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

type WidgetSpec struct {
	// +crdsmith:override:path=number,maximum=1023
	Admin *Port `json:"admin,omitempty"`
	// Main is the port for clients.
	// +kubebuilder:default={number: 80}
	// +kubebuilder:validation:MinProperties=1
	Main  *Port  `json:"main,omitempty"`
	Ports []Port `json:"ports,omitempty"`

	One    one.Port        `json:"one"`
	Two    two.Port        `json:"two"`
	Inner  one.Widget      `json:"inner"`
	OfOne  Range[one.Port] `json:"ofOne"`
	OfTwo  Range[two.Port] `json:"ofTwo"`
	Size   Größe_max       `json:"size,omitempty"`
	Source *Source         `json:"source,omitempty"`

	// Since is a struct only in Go.
	Since *metav1.Time `json:"since,omitempty"`
}

// Port is a TCP port.
type Port struct {
	Number int64 `json:"number,omitempty"`
}

type Range[T any] struct {
	Min *T `json:"min,omitempty"`
}

// +kubebuilder:validation:Enum=S;L
type Größe_max string

type Source struct {
	// +crdsmith:union:discriminator
	// +kubebuilder:default=Port
	Type string `json:"type,omitempty"`
	// +crdsmith:union:member
	Port *Port `json:"port,omitempty"`
	// +crdsmith:union:member:optional=true
	Path string `json:"path,omitempty"`
}
