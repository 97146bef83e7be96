// Command bench times crdsmith beside the tools that it replaces, and prints
// Markdown tables.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/crdsmith/crdsmith/parity"
)

var (
	rounds     = flag.Int("rounds", 5, "how often each command runs; the median counts")
	onlyServer = flag.Bool("server", false, "print only the table of conversion, defaulter, register and openapi")
)

func main() {
	flag.Parse()
	dir, err := os.MkdirTemp("", "bench")
	if err == nil {
		err = errors.Join(bench(dir), os.RemoveAll(dir))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func bench(dir string) error {
	fmt.Printf("%s/%s, %d cores, %s, median of %d\n",
		runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), *rounds)
	if !*onlyServer {
		if err := corpus(dir); err != nil {
			return err
		}
	}
	return server(filepath.Join(dir, "server"))
}

func corpus(dir string) error {
	if err := parity.InitModule(dir); err != nil {
		return err
	}
	fmt.Println("\n| API | Five tools | `--no-cache` | Faster | Nothing changed | Faster " +
		"| `controller-gen crd` | `--only crd` | Faster | `go list -deps` |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|---|")
	for _, set := range parity.Sets {
		upstream := set.Upstream()
		results, err := measure(dir,
			job{commands: upstream},
			job{commands: [][]string{set.Crdsmith("--no-cache")}},
			job{commands: [][]string{set.Crdsmith()}, repeats: true},
			job{commands: upstream[:1]},
			job{commands: [][]string{set.Crdsmith("--no-cache", "--only", "crd")}},
			job{commands: [][]string{append([]string{"go", "list", "-deps"}, set.Packages...)}},
		)
		if err != nil {
			return err
		}
		tools, cold, warm := results[0], results[1], results[2]
		theirCRD, ourCRD := results[3], results[4]
		floor := results[5]
		fmt.Printf("| %s | %s | %s | %s | %s | %s | %s | %s | %s | %.2f s |\n", set.Name,
			tools, cold, tools.over(cold), warm, tools.over(warm),
			theirCRD, ourCRD, theirCRD.over(ourCRD), floor.time.Seconds())
	}
	return growth(dir)
}

func growth(dir string) error {
	fmt.Println("\n| Kinds | `--no-cache` | Per kind |\n|---|---|---|")
	for _, kinds := range []int{10, 100, 1000} {
		api := filepath.Join(dir, fmt.Sprint("api", kinds), "v1")
		if err := os.MkdirAll(api, 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(api, "types.go"), source(kinds), 0o666); err != nil {
			return err
		}
		results, err := measure(dir, job{commands: [][]string{{parity.Tool("crdsmith"), "generate", "--no-cache", api}}})
		if err != nil {
			return err
		}
		fmt.Printf("| %d | %s | %.1f ms |\n", kinds, results[0], results[0].time.Seconds()*1000/float64(kinds))
	}
	return nil
}

func source(kinds int) []byte {
	text := "// +groupName=bench.example.com\npackage v1\n\nimport metav1 \"k8s.io/apimachinery/pkg/apis/meta/v1\"\n"
	for i := range kinds {
		text += strings.NewReplacer("KIND", fmt.Sprintf("Kind%dItem", i), "'", "`").Replace(`
// +crdsmith:resource
type KIND struct {
	metav1.TypeMeta   'json:",inline"'
	metav1.ObjectMeta 'json:"metadata,omitempty"'
	Spec   KINDSpec   'json:"spec"'
	Status KINDStatus 'json:"status,omitempty"'
}

type KINDSpec struct {
	// +kubebuilder:validation:Minimum=0
	Replicas int32                 'json:"replicas"'
	Selector *metav1.LabelSelector 'json:"selector,omitempty"'
}

type KINDStatus struct {
	Conditions []metav1.Condition 'json:"conditions,omitempty"'
}
`)
	}
	return []byte(text)
}

// job starts without generated files, unless it repeats a run just made.
type job struct {
	commands [][]string
	repeats  bool
	// makes holds the tools whose files it has to write.
	makes []serverTool
}

type result struct {
	time time.Duration
	// peakBytes is that of the largest process.
	peakBytes int64
}

func (r result) String() string {
	return fmt.Sprintf("%.2f s, %.0f MB", r.time.Seconds(), float64(r.peakBytes)/1e6)
}

func (r result) over(other result) string {
	return fmt.Sprintf("**%.1f×**", r.time.Seconds()/other.time.Seconds())
}

// measure takes the jobs in turn, so that a slow spell of the machine hits all alike.
func measure(dir string, jobs ...job) ([]result, error) {
	results := make([]result, len(jobs))
	times := make([][]time.Duration, len(jobs))
	for range *rounds {
		for i, j := range jobs {
			r, err := j.run(dir)
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], r.time)
			results[i].peakBytes = max(results[i].peakBytes, r.peakBytes)
		}
	}
	for i := range results {
		slices.Sort(times[i])
		results[i].time = times[i][len(times[i])/2]
	}
	return results, nil
}

func (j job) run(dir string) (result, error) {
	generated := []string{parity.CRDDir, parity.ClientDir}
	for _, tool := range j.makes {
		generated = append(generated, tool.file)
	}
	for _, path := range generated {
		if err := os.RemoveAll(filepath.Join(dir, path)); err != nil {
			return result{}, err
		}
	}
	if j.repeats {
		// The first run writes the files, and the second sees them.
		for range 2 {
			if _, err := j.time(dir); err != nil {
				return result{}, err
			}
		}
	}
	r, err := j.time(dir)
	for _, tool := range j.makes {
		err = errors.Join(err, tool.checkOutput(dir))
	}
	return r, err
}

func (j job) time(dir string) (r result, err error) {
	// Maxrss is in KiB, but on macOS in bytes.
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	began := time.Now()
	for _, command := range j.commands {
		_, state, err := parity.Run(dir, command)
		if err != nil {
			return r, err
		}
		r.peakBytes = max(r.peakBytes, state.SysUsage().(*syscall.Rusage).Maxrss*unit)
	}
	r.time = time.Since(began)
	return r, nil
}
