package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Pool has the seats that the Reservations of its namespace share.
//
// +crdsmith:resource
type Pool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec PoolSpec `json:"spec"`
}

// PoolSpec says how large a Pool is.
type PoolSpec struct {
	// Capacity is how many seats there are.
	//
	// +crdsmith:column
	// +kubebuilder:validation:Minimum=0
	Capacity int32 `json:"capacity"`
}
