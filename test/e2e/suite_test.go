package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
)

type suiteCase struct {
	Name                string `json:"name"`
	Initial             string `json:"initial"`
	Updated             string `json:"updated,omitempty"`
	Expected            string `json:"expected,omitempty"`
	ExpectedError       string `json:"expectedError,omitempty"`
	ExpectedStatusError string `json:"expectedStatusError,omitempty"`

	InitialCRDPatches []map[string]string `json:"initialCRDPatches,omitempty"`
}

type widgetSuite struct {
	Name    string                 `json:"name"`
	CRDName string                 `json:"crdName"`
	Tests   map[string][]suiteCase `json:"tests"`
}

// repeatedSuite repeats the cases of Widget's suite that leave the CRD as it is.
func repeatedSuite(t reporter, repeats int) (s widgetSuite, count int) {
	check(t, readYAML("api/v1/widget.testsuite.yaml", &s))
	for group, cases := range s.Tests {
		s.Tests[group] = nil
		for i := range repeats * len(cases) {
			if c := cases[i%len(cases)]; c.InitialCRDPatches == nil {
				c.Name = fmt.Sprint(c.Name, " ", i)
				s.Tests[group] = append(s.Tests[group], c)
				count++
			}
		}
	}
	return s, count
}

// playOnServer sends the requests of openshift/api's harness, one case after another.
func (s widgetSuite) playOnServer(t reporter) {
	widgets := dynamic.NewForConfigOrDie(server.Config).Resource(demov1.SchemeGroupVersion.WithResource("widgets")).Namespace(newNamespace(t))
	for _, cases := range s.Tests {
		for _, c := range cases {
			c.playOnServer(t, widgets)
			check(t, widgets.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
		}
	}
}

func (c suiteCase) playOnServer(t reporter, widgets dynamic.ResourceInterface) {
	parse := func(text string) *unstructured.Unstructured {
		obj := &unstructured.Unstructured{}
		check(t, yaml.Unmarshal([]byte(text), obj))
		obj.SetName("w")
		return obj
	}
	isRefused := func(err error, wanted string) bool {
		if (err == nil) != (wanted == "") || err != nil && !strings.Contains(err.Error(), wanted) {
			t.Fatalf("%s: got %v, want %q", c.Name, err, wanted)
		}
		return err != nil
	}
	writeStatus := func(stored, from *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		if from.Object["status"] == nil {
			return stored, nil
		}
		stored.Object["status"] = from.Object["status"]
		return widgets.UpdateStatus(ctx, stored, update)
	}

	stored, err := widgets.Create(ctx, parse(c.Initial), create)
	if c.Updated != "" {
		check(t, err)
		updated := parse(c.Updated)
		updated.SetResourceVersion(must(writeStatus(stored, parse(c.Initial)))(t).GetResourceVersion())
		stored, err = widgets.Update(ctx, updated, update)
	}
	if isRefused(err, c.ExpectedError) || c.Updated != "" && isRefused(errorOf(writeStatus(stored, parse(c.Updated))), c.ExpectedStatusError) {
		return
	}
	equal(t, c.Name, must(widgets.Get(ctx, "w", get))(t).Object["spec"], parse(c.Expected).Object["spec"])
}

func TestTheWidgetSuiteHoldsOnTheServer(t *testing.T) {
	s, _ := repeatedSuite(t, 1)
	s.playOnServer(t)
}

// BenchmarkSuite times the whole crdsmith process, and only the requests of a server that is running already.
func BenchmarkSuite(b *testing.B) {
	s, count := repeatedSuite(b, 250)
	path := filepath.Join(b.TempDir(), "widget.testsuite.yaml")
	check(b, os.WriteFile(path, must(yaml.Marshal(s))(b), 0o600))
	runs := map[string]func(){"server": func() { s.playOnServer(b) }}
	for name, flags := range map[string][]string{"types": nil, "crds": {"--crds", "config/crd/bases/demo.example.com_widgets.yaml"}} {
		runs[name] = func() {
			cmd := exec.Command("crdsmith", append([]string{"test", path}, flags...)...)
			if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), fmt.Sprint(count, " passed")) {
				b.Fatalf("%v: %s", err, output)
			}
		}
	}
	spent := map[string]time.Duration{}
	for b.Loop() {
		for name, run := range runs {
			start := time.Now()
			run()
			spent[name] += time.Since(start)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(count), "cases")
	for name, total := range spent {
		b.ReportMetric(total.Seconds()/float64(b.N), name+"-s")
		if name != "server" {
			b.ReportMetric(spent["server"].Seconds()/total.Seconds(), name+"-times-faster")
		}
	}
}
