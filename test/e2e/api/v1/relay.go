package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Relay is cluster-scoped, has no status subresource, and has a plural that
// client-go's fakes would guess wrong.
//
// +crdsmith:resource:scope=Cluster,status=false
type Relay struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   RelaySpec   `json:"spec,omitzero"`
	Status RelayStatus `json:"status,omitzero"`
}

// RelaySpec describes the relay's pod.
type RelaySpec struct {
	// Pod lets one manager name a secret and another choose its key.
	//
	// +crdsmith:override:path="containers[*].env[*].valueFrom.secretKeyRef",structType=granular
	Pod *corev1.PodSpec `json:"pod,omitempty"`
}

// RelayStatus is written together with the spec.
type RelayStatus struct {
	Phase string `json:"phase,omitempty"`
}
