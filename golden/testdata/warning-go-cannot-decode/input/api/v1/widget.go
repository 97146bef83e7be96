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
	// +kubebuilder:default="30d"
	Keep *metav1.Duration `json:"keep,omitempty"`
	// +kubebuilder:default={limits:{level:300}}
	Policy *Policy `json:"policy,omitempty"`
	// +kubebuilder:validation:Enum=1;200
	Step int8 `json:"step"`
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=4000000000
	Serial uint32 `json:"serial"`
	// +kubebuilder:validation:Minimum=-1
	// +kubebuilder:validation:Maximum=65535
	Port uint16 `json:"port"`
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	// +kubebuilder:validation:Type=object
	Extras []Policy `json:"extras,omitempty"`
	Counts []uint32 `json:"counts,omitempty"`
}

type Policy struct {
	Limits map[string]uint8 `json:"limits,omitempty"`
}
