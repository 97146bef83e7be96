// +groupName=demo.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A webhook for deletes puts no value right.
// +kubebuilder:webhook:path=/m,mutating=true,failurePolicy=fail,groups=demo.example.com,resources=widgets,verbs=delete,versions=v1,name=m.example.com,sideEffects=None,admissionReviewVersions=v1

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec Spec `json:"spec"`
}

// +kubebuilder:validation:XValidation:rule="(self.mode == 'remote') == has(self.host)"
type Spec struct {
	// +k8s:immutable
	Mode string `json:"mode"`
	// The immutable mode decides whether this is set.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf"
	Host string `json:"host,omitempty"`
	// The enum has Go's own spellings.
	// +k8s:immutable
	// +kubebuilder:validation:Enum="1m0s";"1h0m0s"
	Period metav1.Duration `json:"period"`
	// +kubebuilder:validation:MaxProperties=4
	// +k8s:immutable
	Limits map[string]resource.Quantity `json:"limits"`
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=8
	Disks   []Disk `json:"disks"`
	History []Run  `json:"history,omitempty"`
}

type Disk struct {
	Name string `json:"name"`
	// +k8s:immutable
	Size resource.Quantity `json:"size"`
}

// Run is replaced whole with its list, whatever the keys of its conditions.
type Run struct {
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}
