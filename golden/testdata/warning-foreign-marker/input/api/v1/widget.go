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

// +enum
type Gear string

const (
	GearLow  Gear = "Low"
	GearHigh Gear = "High"
)

// +union
type Source struct {
	// +unionDiscriminator
	Type  string  `json:"type,omitempty"`
	Git   *string `json:"git,omitempty"`
	Image *string `json:"image,omitempty"`
}

type Sink struct {
	// +k8s:unionMember
	File *string `json:"file,omitempty"`
	// +k8s:zeroOrOneOfMember
	Pipe *string `json:"pipe,omitempty"`
}

type WidgetSpec struct {
	// +default=ref(GearLow)
	Gear   Gear    `json:"gear,omitempty"`
	Source *Source `json:"source,omitempty"`
	Sink   *Sink   `json:"sink,omitempty"`
	// +k8s:maxLength=8
	Name string `json:"name"`
	// +k8s:format=k8s-label-key
	Label string `json:"label"`
	// +k8s:neq="root"
	User string `json:"user"`
	// +k8s:unique=set
	Zones []string `json:"zones,omitempty"`
	// +patchMergeKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// This one has its twin.
	// +k8s:minLength=1
	// +kubebuilder:validation:MinLength=1
	Title string `json:"title"`
}
