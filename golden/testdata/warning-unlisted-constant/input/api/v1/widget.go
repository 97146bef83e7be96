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

// +kubebuilder:validation:Enum=Planned;Approved
type Phase string

const (
	PhaseUnset    Phase = ""
	PhasePlanned  Phase = "Planned"
	PhaseApproved Phase = "Approved"
	PhaseRejected       = Phase("Rejected")
	PhaseRevoked        = "Revoked"
	// Deprecated: no object has it any more.
	PhaseDraft Phase = "Draft"
	phaseLocal Phase = "Local"
)

// +k8s:enum
type Gear string

const (
	GearLow  Gear = "Low"
	GearHigh      = Gear("High")
)

// +kubebuilder:validation:Enum=1;2
type Level int32

const (
	LevelNone Level = iota
	LevelLow
	LevelMiddle
	LevelTop
)

type Color string

const (
	Red  Color = "Red"
	Blue Color = "Blue"
)

type WidgetSpec struct {
	Phase Phase `json:"phase"`
	Gear  Gear  `json:"gear"`
	Level Level `json:"level"`
	// A field may take only some.
	// +kubebuilder:validation:Enum=Red
	Color Color `json:"color"`
}
