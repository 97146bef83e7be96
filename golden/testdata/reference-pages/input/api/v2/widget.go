// +groupName=demo.example.com
package v2

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "example.com/demo/api/v1"
)

// +crdsmith:resource:shortName=wd
// +kubebuilder:deprecatedversion:warning="use v1"
// +kubebuilder:validation:XValidation:rule="self.metadata.name == 'cluster'"
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec v1.WidgetSpec `json:"spec"`
}
