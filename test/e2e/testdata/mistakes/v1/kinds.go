// Package v1 is an API that installs, and then misbehaves as ../../../mistakes_test.go shows.
//
// +groupName=mistakes.example.com
// +kubebuilder:rbac:groups=mistakes.example.com,resources=thing,verbs=list
// +kubebuilder:rbac:groups="",resources=configmaps,resourceNames=mine,verbs=create;get
// +kubebuilder:webhook:name=check.mistakes.example.com,groups=mistakes.example.com,resources=things,versions=v9,verbs=create,path=/check,mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var GroupVersion = schema.GroupVersion{Group: "mistakes.example.com", Version: "v1alpha1"}

// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=th
// +kubebuilder:storageversion
type Thing struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ThingSpec `json:"spec"`
}

// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=th
type Thorn struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
type Basket struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Items []Target `json:"items,omitempty"`
}

// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="self.status.name != 'gone'"
type Report struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +kubebuilder:default={name: new}
	Status Target `json:"status,omitzero"`
}

// Template is meant as a part of other types.
type Template struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}
