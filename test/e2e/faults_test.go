package e2e

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient"
)

var faultyOperations = flag.Uint64("faults", 600, "number of status writes to make through a faulty network")

// statusHelper is one way to write the status of a Build.
type statusHelper struct {
	name string
	// change is what it does to the status.
	change func(*demov1.Build) error
	// isReached is set for a change that anyone's write can satisfy.
	isReached func(demov1.BuildStatus) bool
	creates   bool
	run       func(b *demov1.Build, change func(*demov1.Build) error) error
}

func statusHelpers(typed versioned.Interface, runtime client.Client, namespace string) []statusHelper {
	builds := typed.DemoV1().Builds(namespace)
	mutateTyped := func(b *demov1.Build, change func(*demov1.Build) error) error {
		return errorOf(builds.MutateStatus(ctx, b.Name, change, update))
	}
	mutateRuntime := func(b *demov1.Build, change func(*demov1.Build) error) error {
		return ctrlclient.MutateStatus(ctx, runtime, b, change)
	}
	updateTyped := func(b *demov1.Build, change func(*demov1.Build) error) error {
		return errors.Join(change(b), errorOf(builds.UpdateStatus(ctx, b, update)))
	}
	createTyped := func(b *demov1.Build, change func(*demov1.Build) error) error {
		return errors.Join(change(b), errorOf(builds.CreateWithStatus(ctx, b, create)))
	}
	createRuntime := func(b *demov1.Build, change func(*demov1.Build) error) error {
		return errors.Join(change(b), ctrlclient.CreateWithStatus(ctx, runtime, b))
	}
	clearLog := func(b *demov1.Build) error {
		b.Status.Log = ""
		return nil
	}
	isClear := func(status demov1.BuildStatus) bool { return status.Log == "" }
	hasOneStep := func(status demov1.BuildStatus) bool { return status.Steps == 1 }
	return []statusHelper{
		{name: "typed increment", change: addStep, run: mutateTyped},
		{name: "ctrlclient increment", change: addStep, run: mutateRuntime},
		{name: "typed clear", change: clearLog, isReached: isClear, run: mutateTyped},
		{name: "ctrlclient clear", change: clearLog, isReached: isClear, run: mutateRuntime},
		{name: "typed UpdateStatus", change: addStep, run: updateTyped},
		{name: "typed create", change: addStep, isReached: hasOneStep, creates: true, run: createTyped},
		{name: "ctrlclient create", change: addStep, isReached: hasOneStep, creates: true, run: createRuntime},
	}
}

// TestNoFaultLosesOrDoublesAStatusWrite holds each result against what the server has really
// stored, which the network sees.
func TestNoFaultLosesOrDoublesAStatusWrite(t *testing.T) {
	outcomes := map[string]int{}
	for half, subresource := range []bool{true, false} {
		setBuildStatus(t, subresource)
		namespace := newNamespace(t)
		n := &faultyNetwork{t: t, builds: admin.DemoV1().Builds(namespace)}
		config := configThrough(n.carry)
		helpers := statusHelpers(versioned.NewForConfigOrDie(config), runtimeClient(t, config), namespace)
		for seed := uint64(half); seed < *faultyOperations; seed += 2 {
			random := rand.New(rand.NewPCG(seed, 15))
			helper := helpers[random.IntN(len(helpers))]
			build := &demov1.Build{ObjectMeta: metav1.ObjectMeta{GenerateName: "b-", Namespace: namespace}}
			if !helper.creates {
				build.Status = demov1.BuildStatus{Steps: 1, Log: "old"}
				build = must(n.builds.CreateWithStatus(ctx, build, create))(t)
			}
			n.reset(random, helper)
			err := helper.run(build, helper.change)
			outcomes[n.judge(fmt.Sprint("seed ", seed, ", ", helper.name), err)]++
			check(t, n.builds.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
		}
	}
	t.Logf("%d operations: %v", *faultyOperations, outcomes)
	if outcomes["stored"] == 0 || outcomes["unknown"] == 0 || outcomes["refused"] == 0 {
		t.Fatalf("not every outcome has occurred: %v", outcomes)
	}
}

// judge returns the outcome of a call, after checking that the call has told the truth.
func (n *faultyNetwork) judge(what string, err error) string {
	fail := func(fault string) { n.t.Fatalf("%s: %s; it returned %v after %v", what, fault, err, n.log) }
	all := must(n.builds.List(ctx, metav1.ListOptions{}))(n.t).Items
	isReached := len(all) == 1 && n.helper.isReached != nil && n.helper.isReached(all[0].Status)
	switch {
	case n.stored > 1 || len(all) > 1:
		fail("the change is stored twice")
	case errors.Is(err, versioned.ErrOutcomeUnknown) && !n.hasFailed:
		fail("the outcome is unknown although every write was answered")
	case errors.Is(err, versioned.ErrOutcomeUnknown) && apierrors.IsConflict(err):
		fail("an unknown outcome passes for a conflict")
	case errors.Is(err, versioned.ErrOutcomeUnknown):
		return "unknown"
	case err != nil && n.stored > 0:
		fail("the change is stored in spite of a plain error")
	case err != nil:
		return "refused"
	case n.stored == 0 && !isReached:
		fail("the change is lost")
	}
	return "stored"
}
