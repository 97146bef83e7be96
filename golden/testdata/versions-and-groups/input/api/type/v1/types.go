// +groupName=type.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Type and its group are Go keywords in lower case.
// +crdsmith:resource:scope=Cluster
type Type struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec TypeSpec `json:"spec,omitempty"`
}

type TypeSpec struct {
	// Users' text stays text: */ `x` "y" %s {{.Z}}
	// +kubebuilder:default="a`b\"c"
	Func  string                          `json:"func,omitempty"`
	Range map[string][]intstr.IntOrString `json:"range,omitempty"`
	Go    *resource.Quantity              `json:"go,omitempty"`
}
