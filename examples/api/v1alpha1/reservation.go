package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Reservation asks for seats of a Pool. Older ones are served first.
//
// +crdsmith:resource:shortName=rsv
type Reservation struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ReservationSpec `json:"spec"`

	// +optional
	Status ReservationStatus `json:"status,omitzero"`
}

// ReservationSpec is what a Reservation asks for.
type ReservationSpec struct {
	// Pool is the name of a Pool of this namespace.
	//
	// +crdsmith:conversion:as=poolRef.name
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a reservation cannot move to another pool"
	Pool string `json:"pool"`

	// Count is how many seats are wanted.
	//
	// +crdsmith:conversion:as=seats
	// +crdsmith:scale:replicas
	// +crdsmith:column:name=Wanted
	// +kubebuilder:default=1
	// +kubebuilder:validation:Minimum=0
	Count *int32 `json:"count,omitempty"`
}

// ReservationStatus is what a Reservation has got.
type ReservationStatus struct {
	// Count is how many seats are granted.
	//
	// +crdsmith:conversion:as=seats
	// +crdsmith:scale:replicas
	// +crdsmith:column:name=Granted
	// +optional
	Count int32 `json:"count"`
}
