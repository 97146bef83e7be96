// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +kubebuilder:status:subresource
// +kubebuilder:printcolumn:name=Zones,type=integer,JSONPath=`.spec.zones.length`
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

// +kubebuilder:validation:MaxLength=8
type Label string

type WidgetSpec struct {
	// +kubebuilder:validation:MaxLength=64
	Note Label `json:"note"`
	// +kubebuilder:validation:Enum=GET;PUT
	Verbs []string `json:"verbs,omitempty"`
	// +kubebuilder:validation:Format=ipv4
	Hosts []string `json:"hosts,omitempty"`
	// +kubebuilder:validation:Format=uri
	Links map[string]string `json:"links,omitempty"`
	// +kubebuilder:validation:Enum="Always, Never"
	Pull string `json:"pull"`
	// +kubebuilder:default={zones:{},spare:{}}
	Pool  *Pool    `json:"pool,omitempty"`
	Zones []string `json:"zones,omitempty"`
}

type Pool struct {
	Zones []string          `json:"zones,omitempty"`
	Spare map[string]string `json:"spare,omitempty"`
}
