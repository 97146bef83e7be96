// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Widget is a workload.
// +crdsmith:resource:shortName=wd,categories=all
// +crdsmith:rbac:role=reporter,access=read;status
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   WidgetSpec   `json:"spec,omitempty"`
	Status WidgetStatus `json:"status,omitempty"`
}

type WidgetSpec struct {
	// +crdsmith:scale:replicas
	// +crdsmith:column:name=Desired
	Replicas int32 `json:"replicas"`
	// +crdsmith:structType=granular
	Claim *corev1.ObjectReference `json:"claim,omitempty"`
}

type WidgetStatus struct {
	// +crdsmith:scale:replicas
	Replicas int32 `json:"replicas,omitempty"`
	// +crdsmith:scale:selector
	Selector string `json:"selector,omitempty"`
}
