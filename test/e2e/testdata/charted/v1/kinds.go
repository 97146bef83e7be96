// Package v1 has what a chart has to get right beyond the fixtures'.
//
// +groupName=charted.example.com
// +kubebuilder:rbac:groups="",resources=configmaps,verbs=list
// +kubebuilder:rbac:groups="",resources=secrets,verbs=list,namespace=system
// +kubebuilder:rbac:groups="",resources=pods,verbs=list,namespace=ops
// +kubebuilder:webhook:name=check.charted.example.com,groups=charted.example.com,resources=things,versions=v1,verbs=create,path=/check,mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1
// +kubebuilder:webhook:name=fill.charted.example.com,groups=charted.example.com,resources=things,versions=v1,verbs=create,path=/fill,mutating=true,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Thing takes templates such as {{ .Name }} and {{{ x }}}.
//
// +kubebuilder:object:root=true
// +kubebuilder:storageversion
// +crdsmith:rbac:role=reader,access=read
type Thing struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +kubebuilder:default="{{ .Name }}"
	Template string `json:"template,omitempty"`
}
