package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/fake"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/unvalidated"
)

var (
	sequences = flag.Uint64("sequences", 300, "number of random sequences to play on the server and the strict fake")
	firstSeed = flag.Uint64("seed", 1, "seed of the first sequence")
)

const stepsPerSequence = 20

// rareSeeds are always played. Each reaches a state that comes up once in thousands of sequences.
var rareSeeds = []uint64{
	7638, // an apply leaves an empty map of labels in storage
	8250, // a second delete stores the defaults that a scale write has left out
}

// contest is one way of comparing a strict fake with the server.
type contest struct {
	onServer versioned.Interface
	newFake  func(stored ...client.Object) versioned.Interface
	// validates says that the fake does, so that objects may be invalid.
	validates bool
	// outlaws, if set, gives some sequences invalid objects to start with.
	outlaws *outlaws
}

func TestTheStrictFakeAgreesWithTheServer(t *testing.T) {
	typed := func(stored ...client.Object) versioned.Interface {
		c := fake.NewStrictClientset()
		for _, obj := range stored {
			check(t, c.Tracker().Add(obj))
		}
		return c
	}
	withoutValidation := func(newFake func(...client.Object) versioned.Interface) func(...client.Object) versioned.Interface {
		return func(...client.Object) versioned.Interface {
			return unvalidated.New(func() versioned.Interface { return newFake() })
		}
	}
	runtimeAdmin, pool := throughRuntime(runtimeClient(t, server.Config)), &outlaws{}
	contests := []contest{
		{admin, typed, true, pool},
		{runtimeAdmin, newStrictRuntime, true, pool},
		{admin, withoutValidation(typed), false, nil},
		{runtimeAdmin, withoutValidation(newStrictRuntime), false, nil},
	}
	outcomes := map[string]int{}
	seeds := slices.Clone(rareSeeds)
	for i := range *sequences {
		seeds = append(seeds, *firstSeed+i)
	}
	for _, seed := range seeds {
		contests[seed%uint64(len(contests))].settle(t, seed, outcomes)
	}
	t.Logf("%d operations: %v", len(seeds)*stepsPerSequence, outcomes)
}

func (c contest) settle(t *testing.T, seed uint64, outcomes map[string]int) {
	expectNoDifference(t, seed, outcomes, func() (time.Time, string) {
		namespace, stored := c.start(t, seed)
		began := time.Now()
		return began, c.play(t, seed, namespace, stored, outcomes)
	})
}

// expectNoDifference fails the test if a sequence shows one. Managers are ordered by the second
// of their last write, and a new order is a change. So it must have run within one second.
func expectNoDifference(t *testing.T, seed uint64, outcomes map[string]int, play func() (began time.Time, difference string)) {
	for tries := 1; ; tries++ {
		began, difference := play()
		if difference == "" {
			return
		}
		if began.Unix() == time.Now().Unix() || tries == 5 {
			t.Errorf("-seed %d: %s", seed, difference)
			return
		}
		outcomes["sequences played again"]++
		time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
	}
}

// start returns a namespace of the server's, and what it holds.
func (c contest) start(t *testing.T, seed uint64) (string, []client.Object) {
	if c.outlaws == nil || seed%5 != 0 {
		return newNamespace(t), nil
	}
	stored := c.outlaws.take(t)
	return stored[0].GetNamespace(), stored
}

// play returns the first difference in one sequence, if there is any.
func (c contest) play(t *testing.T, seed uint64, namespace string, stored []client.Object, outcomes map[string]int) string {
	onServer, onFake := newSide(t, c.onServer, namespace), newSide(t, c.newFake(stored...), namespace)
	defer onServer.close()
	defer onFake.close()
	var log []string
	for step := range uint64(stepsPerSequence + 1) {
		var want, got, operation, outcome string
		if step < stepsPerSequence {
			operation, outcome, want = onServer.step(dice{rand.New(rand.NewPCG(seed, step)), c.validates})
			_, _, got = onFake.step(dice{rand.New(rand.NewPCG(seed, step)), c.validates})
			outcomes[outcome]++
		} else {
			operation, want, got = "the rest of the events", onServer.finish(), onFake.finish()
		}
		if log = append(log, operation+": "+outcome); got != want {
			return fmt.Sprintf("after\n  %s\n(-server +fake)\n%s", strings.Join(log, "\n  "), gocmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")))
		}
	}
	return ""
}
