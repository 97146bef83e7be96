package controller

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	seatsv1 "github.com/crdsmith/crdsmith/examples/api/v1"
)

// grant is what one Reservation gets, and why.
type grant struct {
	seats int32
	ready metav1.Condition
}

// newGrant gives a reservation as many of the free seats as it wants.
func newGrant(reservation *seatsv1.Reservation, free int32, poolExists bool) grant {
	wanted := *reservation.Spec.Seats // The CRD has a default, so it is never nil.
	seats := min(wanted, free)
	ready := metav1.Condition{
		Type:               seatsv1.ConditionReady,
		Status:             metav1.ConditionFalse,
		Message:            fmt.Sprintf("%d of %d seats are granted", seats, wanted),
		ObservedGeneration: reservation.Generation,
	}
	switch {
	case !poolExists:
		ready.Reason = seatsv1.ReasonPoolNotFound
	case seats < wanted:
		ready.Reason = seatsv1.ReasonPoolExhausted
	default:
		ready.Reason = seatsv1.ReasonGranted
		ready.Status = metav1.ConditionTrue
	}
	return grant{seats: seats, ready: ready}
}
