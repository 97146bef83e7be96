// Package v1 has a kind that uses Kubernetes' own types. The test makes a CRD of it, and imports that.
//
// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Workload struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   WorkloadSpec   `json:"spec,omitempty"`
	Status WorkloadStatus `json:"status,omitempty"`
}

type WorkloadSpec struct {
	Template  *corev1.PodTemplateSpec           `json:"template,omitempty"`
	Selector  metav1.LabelSelector              `json:"selector"`
	Service   *corev1.ServiceSpec               `json:"service,omitempty"`
	Claim     *corev1.PersistentVolumeClaimSpec `json:"claim,omitempty"`
	Sidecars  []corev1.Container                `json:"sidecars,omitempty"`
	Variables map[string]corev1.EnvVar          `json:"variables,omitempty"`
	Limits    corev1.ResourceList               `json:"limits,omitempty"`
	// +nullable
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`
}

type WorkloadStatus struct {
	Conditions []metav1.Condition      `json:"conditions,omitempty"`
	Source     *corev1.ObjectReference `json:"source,omitempty"`
}
