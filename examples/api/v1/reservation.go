package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Reservation asks for seats of a Pool. Older ones are served first.
//
// +crdsmith:resource:shortName=rsv
// +crdsmith:conversion:hub
// +crdsmith:rbac:role=reservation-scaler,access=read;scale
// +kubebuilder:storageversion
type Reservation struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ReservationSpec `json:"spec"`

	// +optional
	Status ReservationStatus `json:"status,omitzero"`
}

// ReservationSpec is what a Reservation asks for.
type ReservationSpec struct {
	// PoolRef has two owners: you name a Pool of this namespace, and the operator adds the UID of the one it found.
	// The reference's other fields are not used.
	//
	// +structType=granular
	// +crdsmith:override:path=name,required=true,minLength=1,maxLength=253
	// +crdsmith:override:path=name,rule="self == oldSelf",message="a reservation cannot move to another pool"
	PoolRef corev1.ObjectReference `json:"poolRef"`

	// Seats is how many seats are wanted.
	//
	// +crdsmith:scale:replicas
	// +crdsmith:column:name=Wanted
	// +kubebuilder:default=1
	// +kubebuilder:validation:Minimum=0
	Seats *int32 `json:"seats,omitempty"`
}

// ReservationStatus is what a Reservation has got.
type ReservationStatus struct {
	// Seats is how many seats are granted.
	//
	// +crdsmith:scale:replicas
	// +crdsmith:column:name=Granted
	// +optional
	Seats int32 `json:"seats"`

	// Conditions has Ready, which is true if the pool grants all the seats that are wanted.
	//
	// +crdsmith:column:condition=Ready
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// The condition of a Reservation, and its reasons.
const (
	ConditionReady = "Ready"

	ReasonGranted       = "Granted"
	ReasonPoolExhausted = "PoolExhausted"
	ReasonPoolNotFound  = "PoolNotFound"
)
