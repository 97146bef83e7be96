// +groupName=acme.example.com
// +versionName=v1
package tickets

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type Change struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +acme:ticket:project=OPS
	Ticket string `json:"ticket"`
}
