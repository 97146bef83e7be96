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
	Phase string `json:"phase,omitempty"`
}

type Spec struct {
	Pod1 *corev1.PodSpec `json:"pod1,omitempty"`
	Pod2 *corev1.PodSpec `json:"pod2,omitempty"`
	Pod3 *corev1.PodSpec `json:"pod3,omitempty"`
	Pod4 *corev1.PodSpec `json:"pod4,omitempty"`
	Pod5 *corev1.PodSpec `json:"pod5,omitempty"`
}
