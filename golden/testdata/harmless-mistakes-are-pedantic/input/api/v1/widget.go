// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Spec   `json:"spec,omitzero"`
	Status Status `json:"status,omitzero"`
}

type Status struct {
	Conditions []Condition `json:"conditions,omitempty"`
}

type Spec struct {
	// +Optional
	Name string `json:"name,omitempty"`
	// +required - the address to call
	URL  string `json:"url"`
	Note string `json:"note,omitempty"` // +optional
	// +kubebuilder:default=8080
	Port    int32       `json:"port,omitempty"`
	Owner   *OwnerRef   `json:"owner,omitempty"`
	Members []Condition `json:"members,omitempty" patchStrategy:"merge" patchMergeKey:"type"`
}

type OwnerRef struct {
	corev1.LocalObjectReference `json:",inline"`
	Zone                        string `json:"zone"`
}

type Condition struct {
	Type   string `json:"type"`
	Status string `json:"status"`
}

// +kubebuilder:object:generate:false
type Store interface{ Name() string }

const (
	// +kubebuilder:validation:Type=boolean
	PausedAnnotation = "demo.example.com/paused"
)

// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
type Token struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}
