// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
// +crdsmith:rbac:role="widget reader",access=read
// +crdsmith:rbac:role=idle,access={}
// +crdsmith:rbac:role=reporter,access=status
// +crdsmith:rbac:role=scaler,access=scale
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

type WidgetSpec struct{}
