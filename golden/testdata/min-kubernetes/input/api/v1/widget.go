// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +kubebuilder:validation:XValidation:rule="self.spec.aliases.all(a, !self.metadata.name.contains(a))"
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

type WidgetSpec struct {
	// +kubebuilder:validation:MaxItems=8
	// +kubebuilder:validation:XValidation:rule="self.distinct().size() == self.size()"
	// +kubebuilder:validation:XValidation:rule="self.all(i, port, port > i)"
	Ports []int32 `json:"ports"`
	// +kubebuilder:validation:Format=k8s-short-name
	Host string `json:"host"`
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=63
	Aliases []string `json:"aliases"`
}
