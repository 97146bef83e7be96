// +groupName=demo.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   WidgetSpec   `json:"spec"`
	Status WidgetStatus `json:"status,omitzero"`
}

// +kubebuilder:validation:XValidation:rule="self.size != 3",messageExpression="self.size > 0 ? 'unlucky' : 'odd'"
// +kubebuilder:validation:XValidation:rule="self.size != 4",messageExpression="self.size > 0 ? 'unlucky' : 'odd'"
// +kubebuilder:validation:XValidation:rule="!has(self.ports) || self.size > 1",fieldPath=".ports",reason=FieldValueForbidden
type WidgetSpec struct {
	// +crdsmith:scale:replicas
	// +kubebuilder:validation:Maximum=9
	Size int32 `json:"size"`
	// +kubebuilder:default=blue
	// +kubebuilder:validation:Enum=blue;red
	Color string `json:"color,omitempty"`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the zone is fixed"
	// +kubebuilder:validation:MaxLength=20
	Zone Name `json:"zone,omitempty"`
	// +listType=map
	// +listMapKey=name
	Ports []Port `json:"ports,omitempty"`
	// +kubebuilder:validation:MaxProperties=2
	Owners map[string]Name  `json:"owners,omitempty"`
	Every  *metav1.Duration `json:"every,omitempty"`
	// Legacy was the first way.
	//
	// Deprecated: use color,
	// which is shorter.
	Legacy bool  `json:"legacy,omitempty"`
	Dial   *Dial `json:"dial,omitempty"`
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	Extra []string `json:"extra,omitempty"`
	// +kubebuilder:validation:Format=k8s-short-name
	Host string `json:"host,omitempty"`
	// +kubebuilder:validation:XValidation:rule="self != 'bad'",message="of the field"
	Word Word `json:"word,omitempty"`
	Memory *resource.Quantity `json:"memory,omitempty"`
}

// +kubebuilder:validation:MaxLength=8
// +kubebuilder:validation:Pattern=`^[a-z]+$`
type Name string

// +kubebuilder:validation:XValidation:rule="self != 'bad'",message="of the type"
type Word string

// Deprecated: nothing turns it.
type Dial struct{}

type Port struct {
	Name   string              `json:"name"`
	Number int32               `json:"number,omitempty"`
	Target *intstr.IntOrString `json:"target,omitempty"`
}

type WidgetStatus struct {
	// +crdsmith:scale:replicas
	// +kubebuilder:validation:XValidation:rule="self >= oldSelf",message="only goes up"
	Seen int32 `json:"seen,omitempty"`
}
