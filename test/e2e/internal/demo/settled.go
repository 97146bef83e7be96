package demo

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// pool and reservation are the parts of those kinds that show whether the operator is done.
type pool struct {
	Spec struct{ Capacity int32 }
}

type reservation struct {
	Metadata metav1.ObjectMeta
	Spec     struct{ Seats int32 }
	Status   struct {
		Seats      int32
		Conditions []metav1.Condition
	}
}

// checkSettled fails while the operator has work left. A current status on each reservation is not enough, since
// seats that one has given up reach the next a moment later.
func (u *user) checkSettled(ctx context.Context) error {
	var pools struct{ Items []pool }
	var reservations struct{ Items []reservation }
	err := errors.Join(
		u.get(ctx, "v1", "pools", "application/json", &pools),
		u.get(ctx, "v1", "reservations", "application/json", &reservations),
	)
	if err != nil {
		return err
	}
	if len(pools.Items) != 1 {
		return fmt.Errorf("the demo needs one pool, and the samples have %d", len(pools.Items))
	}

	var wanted, granted int32
	for _, reservation := range reservations.Items {
		conditions := reservation.Status.Conditions
		if len(conditions) == 0 || conditions[0].ObservedGeneration != reservation.Metadata.Generation {
			return fmt.Errorf("the operator has not reported on %s", reservation.Metadata.Name)
		}
		wanted += reservation.Spec.Seats
		granted += reservation.Status.Seats
	}
	if due := min(wanted, pools.Items[0].Spec.Capacity); granted != due {
		return fmt.Errorf("the operator has granted %d of %d seats", granted, due)
	}
	return nil
}
