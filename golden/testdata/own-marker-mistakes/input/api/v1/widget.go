// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource:scope=Cluster
// +kubebuilder:resource:scope=Namespaced
// +crdsmith:rbac:role=x,access=reed
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   WidgetSpec   `json:"spec,omitempty"`
	Status WidgetStatus `json:"status,omitempty"`
}

// +crdsmith:column
type WidgetSpec struct {
	// +crdsmith:scale:replicas
	Name string `json:"name"`
	// +crdsmith:override:path="secretRef.nam",enum=a
	// +crdsmith:override:path="secretRef[0]",structType=atomic
	From corev1.EnvFromSource `json:"from"`
	// +crdsmith:structType=atomic
	// +structType=granular
	Ref corev1.ObjectReference `json:"ref"`
	// +crdsmith:column:nmae=X
	Size int32 `json:"size"`
	// +crdsmith:ignore=no-such-rule
	Other string `json:"other"`
}

type WidgetStatus struct {
	// +crdsmith:scale:replica
	Replicas int32 `json:"replicas"`
}

type WidgetList []string
