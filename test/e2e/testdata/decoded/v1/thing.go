// Package v1 has a field of each Go type that decodes less than its JSON type can hold, or that has a fixed schema.
//
// +groupName=decoded.example.com
package v1

import (
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// +crdsmith:resource:scope=Cluster
type Thing struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec     ThingSpec `json:"spec,omitzero"`
	Template Template  `json:"template,omitzero"`
}

type ThingSpec struct {
	Int8    int8          `json:"int8,omitempty"`
	Int16   *int16        `json:"int16,omitempty"`
	Int64   int64         `json:"int64,omitempty"`
	Uint8   Level         `json:"uint8,omitempty"`
	Uint16  uint16        `json:"uint16,omitempty"`
	Uint32  uint32        `json:"uint32,omitempty"`
	Uint64  uint64        `json:"uint64,omitempty"`
	Uint    uint          `json:"uint,omitempty"`
	Nanos   time.Duration `json:"nanos,omitempty"`
	Float32 float32       `json:"float32,omitempty"`
	// +kubebuilder:validation:Minimum=-5
	// +kubebuilder:validation:ExclusiveMinimum=true
	// +kubebuilder:validation:Maximum=100000
	// +crdsmith:ignore=bound-out-of-range
	Loose uint16 `json:"loose,omitempty"`

	Duration *metav1.Duration `json:"duration,omitempty"`
	Wrapped  *Wrapped         `json:"wrapped,omitempty"`
	// +kubebuilder:validation:Pattern=`^[0-9]`
	Patterned *metav1.Duration    `json:"patterned,omitempty"`
	Time      *metav1.Time        `json:"time,omitempty"`
	MicroTime *metav1.MicroTime   `json:"microTime,omitempty"`
	Port      *intstr.IntOrString `json:"port,omitempty"`
	Quantity  *resource.Quantity  `json:"quantity,omitempty"`

	Lists map[string][]int8 `json:"lists,omitempty"`

	Unstructured *unstructured.Unstructured `json:"unstructured,omitempty"`
	Raw          *runtime.RawExtension      `json:"raw,omitempty"`
	JSON         *apiextensionsv1.JSON      `json:"json,omitempty"`
	Fields       *metav1.FieldsV1           `json:"fields,omitempty"`
}

type Level uint8

// +kubebuilder:validation:Type=string
type Wrapped struct {
	metav1.Duration `json:",inline"`
}

type Template struct {
	metav1.ObjectMeta `json:"metadata,omitempty"`
}
