package e2e

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	strictfake "github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient/fake"
)

// clientOfAllKinds looks its kinds up, which only a whole server allows.
func clientOfAllKinds(t *testing.T) client.WithWatch {
	needWholeServer(t)
	return must(client.NewWithWatch(server.Config, client.Options{Scheme: runtimeScheme()}))(t)
}

func (d disguise) newFake(...client.Object) versioned.Interface {
	c := strictfake.NewStrictClient(runtimeScheme())
	strictfake.PauseCollector(c)
	return throughRuntime(d.over(c))
}

// outcome keeps where a claim has failed, and how.
type outcome struct{ failure string }

func (*outcome) Helper() {}

func (o *outcome) Fatalf(format string, args ...any) {
	for depth := 1; o.failure == "" && depth < 10; depth++ {
		if _, file, line, _ := runtime.Caller(depth); strings.Contains(file, "conformance") {
			o.failure = fmt.Sprint("line ", line, ": ")
		}
	}
	// The server's own words have names and numbers that differ.
	for _, arg := range args {
		if err, isError := arg.(error); isError {
			o.failure += codeOf(err)
			runtime.Goexit()
		}
	}
	o.failure += fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func failureOf(c claim, on versioned.Interface, namespace string) string {
	var o outcome
	var done sync.WaitGroup
	done.Go(func() { c.run(subjectOf(&o, on, namespace)) })
	done.Wait()
	return o.failure
}

// Some claims about a custom resource are false of a built-in kind: a ConfigMap has no status, say.
// The strict client must then fail them at the same place, and in the same way, as the server.
func TestConformanceOfBuiltInKinds(t *testing.T) {
	onServer := clientOfAllKinds(t)
	leftOut := map[string]string{
		refusedByRuntimeItself:                                            "controller-runtime sends no such request",
		"A kind without the subresource keeps status":                     "it is about another kind",
		"Strict field validation refuses an object with an unknown field": "it is about another kind",
		"A bookmark ends the initial events":                              "the etcd of a whole server may be too old",
		"A body over 3 MiB gets 413":                                      "the disguise changes the size",
	}
	for _, d := range disguises {
		t.Run(d.kind.Kind, func(t *testing.T) {
			holding := 0
			for _, c := range conformance {
				if leftOut[c.name] != "" {
					continue
				}
				want := failureOf(c, throughRuntime(d.over(onServer)), newNamespace(t))
				if got := failureOf(c, d.newFake(), "default"); got != want {
					t.Errorf("%s:\nserver: %s\n  fake: %s", c.name, want, got)
				} else if want == "" {
					holding++
				}
			}
			t.Logf("%d of %d claims hold", holding, len(conformance)-len(leftOut))
			equal(t, "most of the claims hold", 2*holding > len(conformance)-len(leftOut), true)
		})
	}
}

func TestTheStrictClientAgreesWithTheServerOnBuiltInKinds(t *testing.T) {
	onServer, outcomes := clientOfAllKinds(t), map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*sequences/2; seed++ {
		d := disguises[seed%uint64(len(disguises))]
		contest{onServer: throughRuntime(d.over(onServer)), newFake: d.newFake}.settle(t, seed, outcomes)
	}
	t.Logf("%d operations: %v", *sequences/2*stepsPerSequence, outcomes)
}

func TestStringDataMovesToData(t *testing.T) {
	story := func(c client.Client, namespace string) (seen []string) {
		secret := &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "s"}, Type: corev1.SecretTypeOpaque,
			Data: map[string][]byte{"a": []byte("old"), "b": []byte("kept")}, StringData: map[string]string{"a": "new"},
		}
		look := func(err error) {
			check(t, err)
			stored := &corev1.Secret{}
			check(t, c.Get(ctx, client.ObjectKeyFromObject(secret), stored))
			seen = append(seen, toJSON(t, stored.Data)+toJSON(t, stored.StringData))
		}
		look(c.Create(ctx, secret))
		secret.StringData = map[string]string{"c": "updated"}
		look(c.Update(ctx, secret))
		look(c.Patch(ctx, secret, client.RawPatch("application/merge-patch+json", []byte(`{"stringData":{"d":"patched"}}`))))
		look(c.Apply(ctx, applycorev1.Secret("s", namespace).WithStringData(map[string]string{"a": "applied"}), client.FieldOwner("m")))
		return seen
	}
	want := story(clientOfAllKinds(t), newNamespace(t))
	equal(t, "the secret after each write", story(strictfake.NewStrictClient(runtimeScheme()), "default"), want)
}

// BenchmarkPages shows that the time grows in step with the number of objects.
func BenchmarkPages(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var objects []client.Object
			for i := range count {
				objects = append(objects, widgetAt(client.ObjectKey{Namespace: "default", Name: fmt.Sprint("w", i)}))
			}
			widgets := newStrictRuntime(objects...).DemoV1().Widgets("default")
			for b.Loop() {
				for opts := (metav1.ListOptions{Limit: 50}); ; {
					if opts.Continue = must(widgets.List(ctx, opts))(b).Continue; opts.Continue == "" {
						break
					}
				}
			}
		})
	}
}
