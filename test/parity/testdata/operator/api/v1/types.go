// +kubebuilder:object:generate=true
// +kubebuilder:ac:generate=true
// +groupName=shop.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"

	v2 "example.com/corpus/api/v2"
)

var SchemeGroupVersion = schema.GroupVersion{Group: "shop.example.com", Version: "v1"}

// Cart holds what a customer has chosen. It is not an order yet.
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=ct
// +kubebuilder:storageversion
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Total,type=string,JSONPath=.status.total
type Cart struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   CartSpec   `json:"spec,omitempty"`
	Status CartStatus `json:"status,omitempty"`
}

// +kubebuilder:object:root=true
type CartList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Cart `json:"items"`
}

// +kubebuilder:validation:XValidation:rule="!has(self.coupon) || self.coupon != 'none'",message="name a coupon"
type CartSpec struct {
	// +kubebuilder:validation:MaxLength=8
	Coupon string `json:"coupon,omitempty"`
	// +structType=granular
	Customer *corev1.ObjectReference              `json:"customer,omitempty"`
	Claim    corev1.PersistentVolumeClaimTemplate `json:"claim,omitempty"`
	Counts   map[string][]intstr.IntOrString      `json:"counts,omitempty"`
}

type CartStatus struct {
	// +kubebuilder:validation:Optional
	Phase string `json:"phase"`
	// +kubebuilder:validation:Required
	Reason   string      `json:"reason,omitempty"`
	Discount v2.Discount `json:"discount,omitempty"`

	Total *resource.Quantity `json:"total,omitempty"`
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}
