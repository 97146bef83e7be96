// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
// +kubebuilder:printcolumn:name=Created,type=date,JSONPath=.metadata.creationTime
// +kubebuilder:printcolumn:name=Color,type=integer,JSONPath=.spec.color
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

type WidgetSpec struct {
	Color string `json:"color"`
	// +crdsmith:column:name=Color
	Shade string `json:"shade"`
}
