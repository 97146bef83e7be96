// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:object:root=true
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Ports are told apart by their names.
	// +kubebuilder:validation:UniqueItems=true
	Ports []Port `json:"ports"`
	// +kubebuilder:validation:UniqueItems=true
	Hosts []string `json:"hosts"`
}

type Port struct {
	Name string `json:"name"`
}
