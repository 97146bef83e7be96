package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Widget is a scalable workload that several actors write to.
//
// +crdsmith:resource:shortName=wd
// +crdsmith:rbac:role=widget-editor,access=read;write
// +crdsmith:rbac:role=widget-reporter,access=status
// +crdsmith:rbac:role=widget-scaler,access=scale
// +kubebuilder:selectablefield:JSONPath=.spec.color
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   WidgetSpec   `json:"spec,omitzero"`
	Status WidgetStatus `json:"status,omitzero"`
}

// WidgetSpec is what users want.
//
// +kubebuilder:validation:XValidation:rule="!has(self.limit) || !has(self.replicas) || self.replicas <= self.limit",message="replicas must not exceed limit",fieldPath=".replicas"
type WidgetSpec struct {
	// Replicas has no default, so that an autoscaler can be its only owner.
	//
	// +crdsmith:scale:replicas
	// +crdsmith:ignore=scale-unset
	// +crdsmith:column:name=Desired
	Replicas *int32 `json:"replicas,omitempty"`

	// Limit caps Replicas.
	//
	// +kubebuilder:validation:Minimum=1
	Limit *int32 `json:"limit,omitempty"`

	// +kubebuilder:validation:Enum=small;large
	// +kubebuilder:validation:XValidation:rule="oldSelf != 'large' || self == 'large'",message="a large widget cannot shrink"
	Size string `json:"size,omitempty"`

	// +kubebuilder:default=blue
	Color string `json:"color,omitempty"`

	// Claim is filled in by two managers: a user names it and a binder adds its UID.
	//
	// +structType=granular
	Claim *corev1.ObjectReference `json:"claim,omitempty"`

	// Owner is atomic, as an ObjectReference is unless marked.
	Owner *corev1.ObjectReference `json:"owner,omitempty"`

	// Backends are shared like Claim, element by element.
	//
	// +crdsmith:override:listMapKeys=name
	// +crdsmith:structType=granular
	Backends []corev1.ObjectReference `json:"backends,omitempty"`
}

// WidgetStatus is what the controller has seen.
type WidgetStatus struct {
	// +crdsmith:scale:replicas
	// +crdsmith:column:name=Ready
	Replicas int32 `json:"replicas,omitempty"`

	// +crdsmith:scale:selector
	Selector string `json:"selector,omitempty"`

	// +crdsmith:column
	Phase string `json:"phase,omitempty"`

	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:XValidation:rule="self >= oldSelf",message="restarts only go up"
	Restarts int32 `json:"restarts,omitempty"`

	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}
