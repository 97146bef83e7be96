package lifecycle

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

var faultSeeds = flag.Int("fault-seeds", 1, "how many migrations to run under faults")

// There are more objects than fit into a page.
const queuesUnderFaults, busyQueues = 230, 12

func TestAMigrationUnderFaultsLosesNoWriteAndTrimsNoSoonerThanItMay(t *testing.T) {
	for seed := range uint64(*faultSeeds) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			k := installQueues(newCluster(t))
			k.createQueues(queuesUnderFaults, "{size: 1, timeout: 1m, lanes: [{name: a}]}")
			k.storeV1()
			network := &faultyNetwork{kind: k, random: rand.New(rand.NewPCG(seed, 0)), faults: map[string]int{}}
			kubeconfig := network.start()

			stopWriters := k.startWriters(seed)
			// Three runs are ended after some requests, and the last one is left to finish.
			for run := range 4 {
				cmd := k.command(k.home, "migrate --yes --kubeconfig "+kubeconfig+" "+k.name)
				var output strings.Builder
				cmd.Stderr = &output
				check(t, cmd.Start())
				network.watch(cmd.Process, []os.Signal{os.Interrupt, os.Kill, os.Interrupt, nil}[run])
				if err := cmd.Wait(); (err == nil) != (run == 3) {
					t.Fatalf("run %d ended with %v:\n%s", run, err, &output)
				}
			}
			tallies := stopWriters()

			network.Lock()
			defer network.Unlock()
			t.Logf("faults: %v; acknowledged writes: %v", network.faults, tallies.total())
			for _, fault := range []string{"throttled", "dropped", "answer lost", "expired", "interrupted", "trim checked"} {
				equal(t, "the test has had: "+fault, network.faults[fault] > 0, true)
			}
			equal(t, "storedVersions", k.storedVersions(), []string{"v1"})
			k.checkTallies(tallies)
		})
	}
}

// faultyNetwork stands between migrate and the server.
type faultyNetwork struct {
	kind
	proxy *httputil.ReverseProxy

	sync.Mutex
	random *rand.Rand
	faults map[string]int
	// interrupt is called once requestsLeft is 0.
	interrupt    func()
	requestsLeft int
}

func (n *faultyNetwork) start() (kubeconfig string) {
	n.proxy = httputil.NewSingleHostReverseProxy(must(url.Parse(n.Config.Host))(n))
	n.proxy.Transport, n.proxy.ErrorLog = must(rest.TransportFor(n.Config))(n), log.New(io.Discard, "", 0)
	address, authority := n.serve(n)
	config := clientcmdapi.NewConfig()
	config.Clusters["faulty"] = &clientcmdapi.Cluster{Server: address, CertificateAuthorityData: authority}
	config.Contexts["faulty"], config.CurrentContext = &clientcmdapi.Context{Cluster: "faulty"}, "faulty"
	check(n, clientcmd.WriteToFile(*config, n.kubeconfig+"-faulty"))
	return n.kubeconfig + "-faulty"
}

func (n *faultyNetwork) watch(process *os.Process, signal os.Signal) {
	n.Lock()
	defer n.Unlock()
	n.requestsLeft, n.interrupt = 20+n.random.IntN(queuesUnderFaults), nil
	if signal != nil {
		n.interrupt = func() { _ = process.Signal(signal) }
	}
}

func (n *faultyNetwork) chooseFault(r *http.Request) string {
	n.Lock()
	defer n.Unlock()
	if n.requestsLeft--; n.requestsLeft == 0 && n.interrupt != nil {
		n.faults["interrupted"]++
		n.interrupt()
	}
	fault := map[int]string{0: "throttled", 1: "dropped", 2: "answer lost", 3: "unavailable"}[n.random.IntN(40)]
	if r.URL.Query().Has("continue") && n.faults["expired"] < 2 {
		fault = "expired"
	}
	n.faults[fault]++
	if fault == "expired" && n.faults[fault] == 2 {
		return "expired with a token"
	}
	return fault
}

func (n *faultyNetwork) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.HasSuffix(r.URL.Path, n.name+"/status") && !r.URL.Query().Has("dryRun") {
		n.checkTrim()
	}
	refuse := func(err *apierrors.StatusError) {
		err.ErrStatus.APIVersion, err.ErrStatus.Kind = "v1", "Status"
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(int(err.ErrStatus.Code))
		_ = json.NewEncoder(w).Encode(err.ErrStatus)
	}
	expired := apierrors.NewResourceExpired("the provided continue parameter is too old")
	switch n.chooseFault(r) {
	case "throttled":
		refuse(apierrors.NewTooManyRequests("slow down", 0))
	case "unavailable":
		refuse(apierrors.NewServiceUnavailable("restarting"))
	case "expired with a token":
		expired.ErrStatus.Continue = r.URL.Query().Get("continue")
		refuse(expired)
	case "expired":
		refuse(expired)
	case "answer lost":
		n.proxy.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	case "dropped":
		panic(http.ErrAbortHandler)
	default:
		n.proxy.ServeHTTP(w, r)
	}
}

func (n *faultyNetwork) checkTrim() {
	if stored, err := n.inEtcd(); err != nil || stored["v1alpha1"] > 0 || stored["v1"] == 0 {
		n.Errorf("storedVersions is trimmed while etcd has %v (%v)", stored, err)
	}
	n.Lock()
	defer n.Unlock()
	n.faults["trim checked"]++
}

// tally counts the writes to one object that the server has acknowledged.
type tally struct{ scalings, reports, applies int64 }

type tallies map[string]*tally

func (all tallies) total() (sum int64) {
	for _, t := range all {
		sum += t.scalings + t.reports + t.applies
	}
	return sum
}

// startWriters raises three numbers in the busy queues, each in another way, and deletes other queues.
func (k kind) startWriters(seed uint64) (stop func() tallies) {
	all := tallies{}
	for i := range queuesUnderFaults {
		all[fmt.Sprint("q-", i)] = &tally{}
	}
	ctx, cancel := context.WithCancel(k.Context())
	k.Cleanup(cancel)
	var running sync.WaitGroup
	start := func(stream uint64, pause time.Duration, write func(index int) error) {
		random := rand.New(rand.NewPCG(seed, stream))
		running.Go(func() {
			for ; ctx.Err() == nil; time.Sleep(pause) {
				if err := write(random.IntN(busyQueues)); err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
					k.Errorf("writer %d: %v", stream, err)
				}
			}
		})
	}
	count := func(counter *int64, err error) error {
		if err == nil {
			*counter++
		}
		return err
	}
	busy := func(index int) string { return fmt.Sprint("q-", index*19) }
	queues, background := k.in("v1"), context.Background()

	start(1, 20*time.Millisecond, func(index int) error {
		obj, err := queues.Get(background, busy(index), metav1.GetOptions{})
		if err != nil {
			return err
		}
		spec := obj.Object["spec"].(object)
		spec["workers"] = spec["workers"].(int64) + 1
		_, err = queues.Update(background, obj, metav1.UpdateOptions{FieldManager: "scaler"})
		return count(&all[busy(index)].scalings, err)
	})
	start(2, 20*time.Millisecond, func(index int) error {
		t := all[busy(index)]
		_, err := k.send("Queue", write{version: "v1", name: busy(index), manager: "reporter", content: object{"status": object{"waiting": t.reports + 1}}})
		return count(&t.reports, err)
	})
	start(3, 20*time.Millisecond, func(index int) error {
		t := all[busy(index)]
		content := object{"spec": object{"retries": t.applies + 1}}
		_, err := k.send("Queue", write{version: "v1alpha1", name: busy(index), manager: "applier", isApply: true, content: content})
		return count(&t.applies, err)
	})
	start(4, 2*time.Second, func(index int) error {
		return queues.Delete(background, fmt.Sprint("q-", index*19+1), metav1.DeleteOptions{})
	})
	return func() tallies {
		cancel()
		running.Wait()
		return all
	}
}

func (k kind) checkTallies(all tallies) {
	for _, obj := range k.list("v1") {
		number := func(path ...string) int64 {
			value, _, _ := unstructured.NestedInt64(obj.Object, path...)
			return value
		}
		want := all[obj.GetName()]
		equal(k, "workers, waiting, limit, timeout and generation of "+obj.GetName(),
			[]int64{number("spec", "workers"), number("status", "waiting"), number("spec", "retry", "limit"), number("spec", "timeoutSeconds"), obj.GetGeneration()},
			[]int64{1 + want.scalings, want.reports, want.applies, 60, 1 + want.scalings + want.applies})

		owned := map[string]string{}
		for _, entry := range obj.GetManagedFields() {
			owned[entry.Manager+" "+migrate.VersionOf(entry)] = string(must(entry.FieldsV1.MarshalJSON())(k))
		}
		equal(k, "the founder's old entry in "+obj.GetName(), owned["founder v1alpha1"], "")
		for manager, owns := range map[string]struct {
			field  string
			isTrue bool
		}{
			"founder v1": {"f:timeoutSeconds", true}, "scaler v1": {"f:workers", want.scalings > 0}, "reporter v1": {"f:waiting", want.reports > 0},
		} {
			equal(k, manager+" owns "+owns.field+" of "+obj.GetName(), strings.Contains(owned[manager], owns.field), owns.isTrue)
		}
	}
}
