// +kubebuilder:object:generate=true
// +groupName=demo.k8s.io
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +kubebuilder:object:root=true
// +kubebuilder:subresource:scale:specpath=.spec.replicas,statuspath=.status.replicas
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
	Status WidgetStatus `json:"status,omitempty"`
}

// +kubebuilder:validation:MinProperties=1
type (
	Grouped struct{}
)

type Color struct {
	Red uint8 `json:"red"`
}

func (Color) MarshalJSON() ([]byte, error) { return []byte(`"red"`), nil }

type WidgetSpec struct {
	corev1.LocalObjectReference `json:",inline"`

	Replicas *int32 `json:"replicas,omitempty"`
	Count int32 `json:"count,string"`
	Named Grouped `json:",inline"`
	// +kubebuilder:validation:Minimum=1

	// A block of prose stands between.

	// Size is detached from its marker.
	Size int32 `json:"size"`
	// +crdsmith:ignore=pruned-data
	Quiet string `json:"quiet"`
	Color Color `json:"color"`
	Level Level `json:"level"`
}

type Level int32

func (Level) MarshalText() ([]byte, error) { return []byte("high"), nil }

type WidgetStatus struct {
	// +1 for each ready pod; prose and other tools' markers stay quiet.
	// +protobuf=true
	// +operator-sdk:csv:customresourcedefinitions:type=status
	Replicas int32 `json:"replicas"`
}

// +kubebuilder:rbac:groups="",resources=secrets,verbs=Get;udpate;bind;use

// +kubebuilder:rbac:groups="",resources=pods,verbs=get
func Reconcile() {}
