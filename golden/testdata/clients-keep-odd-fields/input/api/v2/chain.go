// +groupName=demo.example.com
package v2

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
// +kubebuilder:storageversion
type Chain struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}
