// +groupName=demo.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Spec   `json:"spec,omitzero"`
	Status Status `json:"status,omitzero"`
}

type Status struct {
	Phase string `json:"phase,omitempty"`
}

type Spec struct {
	// +kubebuilder:validation:MaxItems=4
	// +listType=map
	// +listMapKey=name
	Disks []Disk `json:"disks,omitempty"`
	// +k8s:immutable
	Class string `json:"class"`
	// +kubebuilder:default="0.5"
	CPU *resource.Quantity `json:"cpu,omitempty"`
}

type Disk struct {
	Name string `json:"name"`
	// +k8s:immutable
	Size int32 `json:"size"`
}
