package roles

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient/fake"
)

var (
	families  = flag.Uint64("families", 60, "number of random families of owners and dependents")
	firstSeed = flag.Uint64("seed", 1, "seed of the first family")
)

const (
	membersOfATree, stepsOfAFamily = 5, 4
	hold                           = "example.com/hold"
)

// A Job is among the kinds because its delete orphans by default.
var kinds = []func(metav1.ObjectMeta) client.Object{
	func(m metav1.ObjectMeta) client.Object { return &corev1.ConfigMap{ObjectMeta: m} },
	func(m metav1.ObjectMeta) client.Object { return &corev1.Secret{ObjectMeta: m} },
	func(m metav1.ObjectMeta) client.Object {
		pod := corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, Containers: []corev1.Container{{Name: "a", Image: "a"}}}
		return &batchv1.Job{ObjectMeta: m, Spec: batchv1.JobSpec{Template: corev1.PodTemplateSpec{Spec: pod}}}
	},
}

// family is a few objects in one namespace that own each other.
type family struct {
	*testing.T
	client  client.Client
	dice    *rand.Rand
	members []client.Object
	story   []string
}

// newFamily makes a tree, in which some members have a second owner.
//
// The real collector works on several objects at once, so two shapes have no certain result, and are left out:
//   - One delete takes both owners of a member. So a second owner owns nothing else.
//   - A foreground delete ends before the collector has looked at a member that does not block it. So such a
//     member owns nothing, and its owner has no finalizer that would keep it.
func newFamily(t *testing.T, c client.Client, namespace string, seed uint64) *family {
	f := &family{T: t, client: c, dice: rand.New(rand.NewPCG(seed, 0))}
	parents := []client.Object{f.add(namespace, false)}
	for range membersOfATree - 1 {
		owners := []client.Object{parents[f.dice.IntN(len(parents))]}
		if f.dice.IntN(3) == 0 {
			owners = append(owners, f.add(namespace, false))
		}
		isLeaf := f.dice.IntN(3) == 0
		if member := f.add(namespace, isLeaf, owners...); !isLeaf {
			parents = append(parents, member)
		}
	}
	f.story = []string{f.state()}
	return f
}

func (f *family) add(namespace string, isLeaf bool, owners ...client.Object) client.Object {
	member := kinds[f.dice.IntN(len(kinds))](metav1.ObjectMeta{Namespace: namespace, Name: fmt.Sprint("m", len(f.members))})
	if f.dice.IntN(5) == 0 {
		member.SetFinalizers([]string{hold})
	}
	for _, owner := range owners {
		blocks := controllerutil.WithBlockOwnerDeletion(!isLeaf || controllerutil.ContainsFinalizer(owner, hold))
		check(f, controllerutil.SetOwnerReference(owner, member, scheme.Scheme, blocks))
	}
	check(f, f.client.Create(f.Context(), member))
	f.members = append(f.members, member)
	return member
}

// step deletes a member, or takes its finalizer away.
func (f *family) step() {
	member := f.members[f.dice.IntN(1+f.dice.IntN(len(f.members)))].DeepCopyObject().(client.Object)
	policies := []metav1.DeletionPropagation{"", metav1.DeletePropagationBackground, metav1.DeletePropagationForeground, metav1.DeletePropagationOrphan}
	policy := policies[f.dice.IntN(len(policies))]
	check(f, client.IgnoreNotFound(retry.RetryOnConflict(retry.DefaultRetry, func() error {
		if err := f.client.Get(f.Context(), client.ObjectKeyFromObject(member), member); err != nil {
			return err
		}
		if member.GetDeletionTimestamp() != nil && controllerutil.RemoveFinalizer(member, hold) {
			f.story = append(f.story, "release "+member.GetName())
			return f.client.Update(f.Context(), member)
		}
		f.story = append(f.story, fmt.Sprint("delete ", member.GetName(), " ", policy))
		if policy == "" {
			return f.client.Delete(f.Context(), member)
		}
		return f.client.Delete(f.Context(), member, client.PropagationPolicy(policy))
	})))
}

// state has a line for each member that is left.
func (f *family) state() (lines string) {
	for _, member := range f.members {
		now := member.DeepCopyObject().(client.Object)
		now.SetFinalizers(nil)
		now.SetOwnerReferences(nil)
		err := f.client.Get(f.Context(), client.ObjectKeyFromObject(member), now)
		if apierrors.IsNotFound(err) {
			continue
		}
		check(f, err)
		var owners []string
		for _, owner := range now.GetOwnerReferences() {
			owners = append(owners, fmt.Sprint(owner.Name, " blocked:", *owner.BlockOwnerDeletion))
		}
		lines += fmt.Sprintf("  %s %T deleting:%t finalizers:%q owners:%q\n",
			now.GetName(), now, now.GetDeletionTimestamp() != nil, slices.Sorted(slices.Values(now.GetFinalizers())), owners)
	}
	return lines
}

// awaitCollector returns once the real collector has seen all that was written so far: it has then also deleted a newer object of each kind.
func (c cluster) awaitCollector(t *testing.T) {
	nobody := metav1.OwnerReference{APIVersion: "v1", Kind: "ConfigMap", Name: "nobody", UID: types.UID("nobody")}
	for _, newObject := range kinds {
		stray := newObject(metav1.ObjectMeta{Namespace: "default", GenerateName: "stray-", OwnerReferences: []metav1.OwnerReference{nobody}})
		check(t, c.Create(t.Context(), stray))
		if !comesTrue(t, func() bool { return apierrors.IsNotFound(c.Get(t.Context(), client.ObjectKeyFromObject(stray), stray)) }) {
			t.Fatal("kube-controller-manager collects nothing")
		}
	}
}

// All families take each step together, since the real collector needs a moment to settle.
func TestTheStrictClientCollectsAsTheControllerManagerDoes(t *testing.T) {
	c := newCluster(t)
	start(t, exec.Command(filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), "kube-controller-manager"),
		"--controllers=garbage-collector-controller", "--leader-elect=false", "--secure-port=0", "--kube-api-qps=1000", "--kube-api-burst=1000"), c.Kubeconfig)
	type pair struct{ onServer, onFake *family }
	pairs := map[uint64]pair{}
	for seed := *firstSeed; seed < *firstSeed+*families; seed++ {
		pairs[seed] = pair{newFamily(t, c, c.newNamespace(t), seed), newFamily(t, fake.NewStrictClient(scheme.Scheme), "default", seed)}
	}
	for range stepsOfAFamily {
		c.awaitCollector(t)
		for _, p := range pairs {
			p.onServer.step()
			p.onFake.step()
		}
		agree := func() bool {
			for _, p := range pairs {
				if p.onServer.state() != p.onFake.state() {
					return false
				}
			}
			return true
		}
		// The states must agree, and still do so once the collector has had time to do more.
		comesTrue(t, agree)
		c.awaitCollector(t)
		for seed, p := range pairs {
			if got, want := p.onFake.state(), p.onServer.state(); got != want {
				t.Errorf("-seed %d:\n%s\nserver:\n%sfake:\n%s", seed, strings.Join(p.onFake.story, "\n"), want, got)
				delete(pairs, seed)
			}
		}
	}
}
