// Package v1 has each form of union, and types whose uses differ, for ../../../jsonschema_test.go.
//
// +groupName=unions.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/util/intstr"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +kubebuilder:object:root=true
type Mix struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec MixSpec `json:"spec"`
}

type MixSpec struct {
	// Source is where the data comes from.
	Source *Source `json:"source,omitempty"`
	// +crdsmith:override:path=type,required=false
	Optional *Source `json:"optional,omitempty"`
	// +crdsmith:override:path=type,default=HTTP
	Defaulted *Source `json:"defaulted,omitempty"`
	// +crdsmith:override:path=type,default=Local,nullable=true
	// +crdsmith:override:path=http,nullable=true
	// +nullable
	Nullable *Source `json:"nullable,omitempty"`
	// +crdsmith:override:path=type,enum=HTTP;None
	Narrowed *Source `json:"narrowed,omitempty"`
	// +crdsmith:override:path=http,remove=true
	Removed *Source `json:"removed,omitempty"`
	// +kubebuilder:validation:MaxItems=4
	List []Source          `json:"list,omitempty"`
	Map  map[string]Source `json:"map,omitempty"`

	Both    *Both    `json:"both,omitempty"`
	Exactly *Exactly `json:"exactly,omitempty"`
	// +crdsmith:override:path=a,default=x
	ExactlyDefaulted *Exactly `json:"exactlyDefaulted,omitempty"`
	// +crdsmith:override:path=a,default=x,nullable=true
	ExactlyNullable *Exactly `json:"exactlyNullable,omitempty"`
	// +crdsmith:override:path=a,remove=true
	ExactlyRemoved *Exactly `json:"exactlyRemoved,omitempty"`
	Counted        *Counted `json:"counted,omitempty"`
	// +crdsmith:override:path=b,default=x
	CountedDefaulted *Counted `json:"countedDefaulted,omitempty"`

	// +kubebuilder:validation:MinProperties=2
	Whole *Pair `json:"whole,omitempty"`
	Half  *Pair `json:"half,omitempty"`
	// +kubebuilder:validation:MaxLength=4
	Short Mode `json:"short,omitempty"`
	// +nullable
	Mode *Mode `json:"mode,omitempty"`
}

// Source is a place with data.
type Source struct {
	// +crdsmith:union:discriminator
	// +required
	// +kubebuilder:validation:Enum=HTTP;HTTPS;Local;Mirror;None
	Type string `json:"type,omitempty"`
	// +crdsmith:union:member:value=HTTP
	// +crdsmith:union:member:value=HTTPS,optional=true
	HTTP *HTTP `json:"http,omitempty"`
	// +crdsmith:union:member:value=Local,optional=true
	Path *string `json:"path,omitempty"`
	// +crdsmith:union:member
	// +crdsmith:featureGate=Mirrors
	Mirror *HTTP `json:"mirror,omitempty"`
}

// Pair keeps its nulls, so the server counts the properties as they are written.
// +kubebuilder:validation:MinProperties=1
type Pair struct {
	// +nullable
	First *string `json:"first,omitempty"`
	// +nullable
	Second *string `json:"second,omitempty"`
}

type HTTP struct {
	URL string `json:"url,omitempty"`
	// +kubebuilder:default=Fast
	Mode Mode `json:"mode,omitempty"`
}

// +kubebuilder:validation:Enum=Fast;Thorough
type Mode string

// Both has two unions.
type Both struct {
	AtMost `json:",inline"`
	// +crdsmith:union:member
	Port *intstr.IntOrString `json:"port,omitempty"`
	// +crdsmith:union:member
	Names []string `json:"names,omitempty"`
}

type AtMost struct {
	// +crdsmith:union:member:optional=true
	Left *bool `json:"left,omitempty"`
	// +crdsmith:union:member:optional=true
	Right *bool `json:"right,omitempty"`
}

// +kubebuilder:validation:ExactlyOneOf=a;b__dash__c
type Exactly struct {
	A  string `json:"a,omitempty"`
	BC *HTTP  `json:"b-c,omitempty"`
}

// +kubebuilder:validation:AtMostOneOf=a;b
// +kubebuilder:validation:AtLeastOneOf=b;c
type Counted struct {
	A string `json:"a,omitempty"`
	B string `json:"b,omitempty"`
	C string `json:"c,omitempty"`
}
