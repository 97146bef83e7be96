//go:build linux

package lifecycle

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// BenchmarkMigrate moves the same number of objects from v1alpha1 to v1 twice: with a plain loop of
// updates, which leaves managedFields alone, and with the whole crdsmith process.
func BenchmarkMigrate(b *testing.B) {
	const objects = 10_000
	prepare := func() kind {
		k := installQueues(newCluster(b))
		k.createQueues(objects, "{size: 2, timeout: 90s, retries: 3, lanes: [{name: a, weight: 1}, {name: b}]}")
		k.storeV1()
		time.Sleep(5 * time.Second)
		return k
	}
	timed := func(k kind, work func()) float64 {
		start := time.Now()
		work()
		spent := time.Since(start).Seconds()
		equal(b, "versions in etcd", must(k.inEtcd())(b), map[string]int{"v1": objects})
		check(b, k.Stop())
		return spent
	}
	for b.Loop() {
		k := prepare()
		loop := timed(k, func() {
			queues := k.in("v1")
			for _, obj := range k.list("v1") {
				must(queues.Update(b.Context(), &obj, metav1.UpdateOptions{}))(b)
			}
		})
		k = prepare()
		cmd := k.command(k.home, "migrate --yes "+k.name)
		var peak float64
		own := timed(k, func() { peak = peakMegabytes(b, cmd) })

		b.ReportMetric(0, "ns/op")
		b.ReportMetric(loop, "loop-s")
		b.ReportMetric(own, "migrate-s")
		b.ReportMetric(own/loop, "times-the-loop")
		b.ReportMetric(peak, "peak-MB")
	}
}

// peakMegabytes runs a command. It watches /proc, since the peak that wait reports includes the memory of this process.
func peakMegabytes(b *testing.B, cmd *exec.Cmd) float64 {
	check(b, cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for kilobytes := 0; ; {
		select {
		case err := <-ended:
			check(b, err)
			return float64(kilobytes) / 1024
		case <-time.After(20 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)) // it may just have ended
			if _, peak, isRunning := strings.Cut(string(status), "VmHWM:"); isRunning {
				must(fmt.Sscan(peak, &kilobytes))(b)
			}
		}
	}
}
