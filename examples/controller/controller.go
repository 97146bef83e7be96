// Package controller shares out the seats of each Pool among its Reservations.
package controller

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	seatsv1 "github.com/crdsmith/crdsmith/examples/api/v1"
	applyv1 "github.com/crdsmith/crdsmith/examples/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/examples/pkg/client/ctrlclient"
)

// +kubebuilder:rbac:groups=seats.example.com,resources=pools,verbs=get;list;watch
// +kubebuilder:rbac:groups=seats.example.com,resources=reservations,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=seats.example.com,resources=reservations/status,verbs=update

const fieldOwner = client.FieldOwner("seats-operator")

// Reconciler works on one Pool at a time, since what a Reservation gets depends on the others.
type Reconciler struct {
	Client client.Client
}

// SetupWithManager makes a change to a Pool, or to one of its Reservations, reconcile that Pool.
func (r *Reconciler) SetupWithManager(manager ctrl.Manager) error {
	return ctrl.NewControllerManagedBy(manager).
		For(&seatsv1.Pool{}).
		Watches(&seatsv1.Reservation{}, handler.EnqueueRequestsFromMapFunc(requestPool)).
		Complete(r)
}

func requestPool(_ context.Context, reservation client.Object) []ctrl.Request {
	name := reservation.(*seatsv1.Reservation).Spec.PoolRef.Name
	return []ctrl.Request{{NamespacedName: types.NamespacedName{Namespace: reservation.GetNamespace(), Name: name}}}
}

// Reconcile grants the seats of the requested Pool, which need not exist.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	// A missing pool stays empty, so its reservations lose their seats and its UID.
	var pool seatsv1.Pool
	err := r.Client.Get(ctx, request.NamespacedName, &pool)
	if client.IgnoreNotFound(err) != nil {
		return ctrl.Result{}, err
	}
	poolExists := !apierrors.IsNotFound(err)

	reservations, err := r.reservationsByAge(ctx, request.NamespacedName)
	if err != nil {
		return ctrl.Result{}, err
	}
	free := pool.Spec.Capacity
	for _, reservation := range reservations {
		grant := newGrant(&reservation, free, poolExists)
		free -= grant.seats
		if err := r.bind(ctx, &reservation, pool.UID); err != nil {
			return ctrl.Result{}, fmt.Errorf("binding %s: %w", reservation.Name, err)
		}
		if err := r.report(ctx, &reservation, grant); err != nil {
			return ctrl.Result{}, fmt.Errorf("writing the status of %s: %w", reservation.Name, err)
		}
	}
	return ctrl.Result{}, nil
}

// reservationsByAge returns those of a pool, oldest first. Timestamps have whole seconds, so the name settles a tie.
func (r *Reconciler) reservationsByAge(ctx context.Context, pool types.NamespacedName) ([]seatsv1.Reservation, error) {
	var list seatsv1.ReservationList
	if err := r.Client.List(ctx, &list, client.InNamespace(pool.Namespace)); err != nil {
		return nil, err
	}
	reservations := slices.DeleteFunc(list.Items, func(reservation seatsv1.Reservation) bool {
		return reservation.Spec.PoolRef.Name != pool.Name
	})
	slices.SortFunc(reservations, func(a, b seatsv1.Reservation) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return reservations, nil
}

// bind applies only the UID of poolRef. The reference is granular, so its name stays with the user who applied it.
func (r *Reconciler) bind(ctx context.Context, reservation *seatsv1.Reservation, pool types.UID) error {
	if reservation.Spec.PoolRef.UID == pool {
		return nil
	}
	binding := applyv1.Reservation(reservation.Name, reservation.Namespace).
		WithUID(reservation.UID). // Without it, the apply could reach a newer reservation of this name.
		WithSpec(applyv1.ReservationSpec().WithPoolRef(applycorev1.ObjectReference().WithUID(pool)))
	return r.Client.Apply(ctx, binding, fieldOwner, client.ForceOwnership)
}

// report stores a grant. MutateStatus starts from a fresh read, and so does not conflict with the write of bind.
func (r *Reconciler) report(ctx context.Context, reservation *seatsv1.Reservation, grant grant) error {
	return ctrlclient.MutateStatus(ctx, r.Client, reservation, func(current *seatsv1.Reservation) error {
		current.Status.Seats = grant.seats
		meta.SetStatusCondition(&current.Status.Conditions, grant.ready)
		return nil
	}, fieldOwner)
}
