// +groupName=demo.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	// These need no bounds.
	Size  int32 `json:"size,omitempty"`
	Total int64 `json:"total,omitempty"`
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=10
	Bounded uint8 `json:"bounded,omitempty"`
	// +kubebuilder:validation:Enum=1;2
	Listed uint8  `json:"listed,omitempty"`
	Bytes  []byte `json:"bytes,omitempty"`

	// +kubebuilder:validation:Enum=1;300
	// +crdsmith:ignore=undecodable-value
	Mistaken uint8 `json:"mistaken,omitempty"`

	Levels map[string][]int8 `json:"levels,omitempty"`
	Count  uint32            `json:"count,omitempty"`
	Ratio  float32           `json:"ratio,omitempty"`
	// +kubebuilder:validation:Pattern=`^[0-9]+s$`
	Wait    *Wait                      `json:"wait,omitempty"`
	Since   *metav1.MicroTime          `json:"since,omitempty"`
	Port    *intstr.IntOrString        `json:"port,omitempty"`
	Memory  *resource.Quantity         `json:"memory,omitempty"`
	Payload *unstructured.Unstructured `json:"payload,omitempty"`
}

type Wait = metav1.Duration
