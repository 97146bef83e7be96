package controller

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	seatsv1 "github.com/crdsmith/crdsmith/examples/api/v1"
	applyv1 "github.com/crdsmith/crdsmith/examples/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/examples/pkg/client/ctrlclient"
	"github.com/crdsmith/crdsmith/examples/pkg/client/ctrlclient/fake"
)

func TestOlderReservationsAreServedFirst(t *testing.T) {
	newer, older := newReservation("a-newer", 4), newReservation("b-older", 3)
	newer.CreationTimestamp = metav1.Now()
	older.CreationTimestamp = metav1.NewTime(time.Now().Add(-time.Hour))
	c := newClient(t, newPool(), newer, older)

	reconcile(t, c)
	expectStatus(t, c, "b-older", 3, seatsv1.ReasonGranted)
	expectStatus(t, c, "a-newer", 2, seatsv1.ReasonPoolExhausted)
}

func TestReservationsOfAnotherPoolTakeNoSeats(t *testing.T) {
	other := newReservation("build", 5)
	other.Spec.PoolRef.Name = "compiler"
	c := newClient(t, newPool(), other, newReservation("design", 5))

	reconcile(t, c)
	expectStatus(t, c, "design", 5, seatsv1.ReasonGranted)
}

func TestScalingDownFreesSeats(t *testing.T) {
	design := newReservation("design", 5)
	c := newClient(t, newPool(), design, newReservation("support", 4))
	reconcile(t, c)
	expectStatus(t, c, "support", 0, seatsv1.ReasonPoolExhausted)

	check(t, ctrlclient.SetReplicas(t.Context(), c, design, 1))
	reconcile(t, c)
	expectStatus(t, c, "design", 1, seatsv1.ReasonGranted)
	expectStatus(t, c, "support", 4, seatsv1.ReasonGranted)
}

func TestDeletingThePoolTakesBackItsSeatsAndUID(t *testing.T) {
	pool := newPool()
	c := newClient(t, pool, newReservation("design", 3))
	reconcile(t, c)

	check(t, c.Delete(t.Context(), pool))
	reconcile(t, c)
	expectStatus(t, c, "design", 0, seatsv1.ReasonPoolNotFound)
	if uid := get(t, c, "design").Spec.PoolRef.UID; uid != "" {
		t.Errorf("poolRef still has the UID %s", uid)
	}
}

// The strict fake merges and defaults as the server does. With an atomic poolRef, the two managers would conflict.
func TestTheUserAndTheOperatorShareThePoolRef(t *testing.T) {
	c, pool := newClient(t), newPool()
	check(t, c.Create(t.Context(), pool))
	applyAsUser := func() {
		spec := applyv1.ReservationSpec().WithPoolRef(applycorev1.ObjectReference().WithName(pool.Name))
		check(t, c.Apply(t.Context(), applyv1.Reservation("design", "default").WithSpec(spec), client.FieldOwner("user")))
	}

	applyAsUser()
	reconcile(t, c)
	applyAsUser()
	want := corev1.ObjectReference{Name: pool.Name, UID: pool.UID}
	if got := get(t, c, "design").Spec.PoolRef; got != want {
		t.Errorf("poolRef is %+v, want %+v", got, want)
	}
	expectStatus(t, c, "design", 1, seatsv1.ReasonGranted)
}

// Each write causes another reconcile, so one that always wrote would never rest.
func TestASettledPoolIsLeftAlone(t *testing.T) {
	c := newClient(t, newPool(), newReservation("design", 3))
	// The first pass binds, which raises the generation, and the second observes that.
	reconcile(t, c)
	reconcile(t, c)
	settled := get(t, c, "design").ResourceVersion

	reconcile(t, c)
	if got := get(t, c, "design").ResourceVersion; got != settled {
		t.Errorf("the resource version went from %s to %s", settled, got)
	}
}

// newPool has five seats.
func newPool() *seatsv1.Pool {
	return &seatsv1.Pool{
		ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "editor"},
		Spec:       seatsv1.PoolSpec{Capacity: 5},
	}
}

func newReservation(name string, seats int32) *seatsv1.Reservation {
	return &seatsv1.Reservation{
		ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: name},
		Spec:       seatsv1.ReservationSpec{PoolRef: corev1.ObjectReference{Name: "editor"}, Seats: &seats},
	}
}

func newClient(t *testing.T, objects ...client.Object) client.WithWatch {
	t.Helper()
	scheme := runtime.NewScheme()
	check(t, seatsv1.AddToScheme(scheme))
	return fake.NewStrictClient(scheme, objects...)
}

// reconcile runs under the generated role, so a call that the RBAC markers do not allow fails the test.
func reconcile(t *testing.T, c client.WithWatch) {
	t.Helper()
	reconciler := &Reconciler{Client: fake.AsRole(c, "manager-role")}
	request := ctrl.Request{NamespacedName: client.ObjectKey{Namespace: "default", Name: "editor"}}
	_, err := reconciler.Reconcile(t.Context(), request)
	check(t, err)
}

func get(t *testing.T, c client.Client, name string) *seatsv1.Reservation {
	t.Helper()
	var reservation seatsv1.Reservation
	check(t, c.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: name}, &reservation))
	return &reservation
}

func expectStatus(t *testing.T, c client.Client, name string, seats int32, reason string) {
	t.Helper()
	status := get(t, c, name).Status
	ready := meta.FindStatusCondition(status.Conditions, seatsv1.ConditionReady)
	if status.Seats != seats || ready == nil || ready.Reason != reason {
		t.Errorf("%s has the status %+v, want %d seats and the reason %s", name, status, seats, reason)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
