package imports

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

//go:embed testdata/roundtrip.go
var roundTripProgram string

// answer is what that program prints for one object.
type answer struct {
	Object json.RawMessage
	Error  string
	// Kubernetes holds the paths at which the kind's Go has one of Kubernetes' own structs.
	Kubernetes []string
}

// sample is an object as a server has stored it.
type sample struct {
	server *admit.CRD
	stored map[string]any
}

// checkObjects decodes stored objects into the imported types and encodes them again. The server must store the same.
func checkObjects(t *testing.T, dir string, crds []*crd, r random, tries int) {
	t.Helper()
	var samples []sample
	versions, covered := 0, 0
	kubernetes := kubernetesPaths(t, dir, crds)
	for _, c := range crds {
		server := admit.Install(withoutConditions(c), probe.Linked, true)
		for _, v := range server.Spec.Versions {
			own := r.samples(server, v.Name, tries, kubernetes[c.Name+"/"+v.Name])
			samples, versions, covered = append(samples, own...), versions+1, covered+min(len(own), 1)
		}
	}
	t.Logf("%d objects in %d of %d versions of %d CRDs", len(samples), covered, versions, len(crds))
	if covered < versions/2 {
		t.Fatal("the server has refused too many objects for the test to mean much")
	}
	failures := map[string]bool{}
	for i, a := range roundTrip(t, dir, samples) {
		kind := fmt.Sprint(samples[i].stored["apiVersion"], " ", samples[i].stored["kind"])
		if difference := samples[i].differenceTo(a); difference != "" && !failures[kind] {
			failures[kind] = true
			t.Errorf("%s: %s", kind, difference)
		}
	}
}

// kubernetesPaths returns answer.Kubernetes for each CRD and version.
func kubernetesPaths(t *testing.T, dir string, crds []*crd) map[string][]string {
	var names []string
	var empty []sample
	for _, c := range crds {
		for _, v := range c.Spec.Versions {
			names = append(names, c.Name+"/"+v.Name)
			empty = append(empty, sample{stored: map[string]any{"apiVersion": c.Spec.Group + "/" + v.Name, "kind": c.Spec.Names.Kind}})
		}
	}
	paths := map[string][]string{}
	for i, a := range roundTrip(t, dir, empty) {
		paths[names[i]] = a.Kubernetes
	}
	return paths
}

// withoutConditions drops the keywords that random values seldom meet. That only lets more objects in.
func withoutConditions(c *crd) *crd {
	c = c.DeepCopy()
	var strip func(s *props)
	strip = func(s *props) {
		s.XValidations, s.OneOf, s.AnyOf, s.Not = nil, nil, nil, nil
		for name, field := range s.Properties {
			strip(&field)
			s.Properties[name] = field
		}
		if s.Items != nil && s.Items.Schema != nil {
			strip(s.Items.Schema)
		}
		if s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil {
			strip(s.AdditionalProperties.Schema)
		}
	}
	for i, v := range c.Spec.Versions {
		strip(v.Schema.OpenAPIV3Schema)
		// A create then keeps the status.
		c.Spec.Versions[i].Subresources = nil
	}
	return c
}

func (r random) samples(server *admit.CRD, version string, tries int, kubernetes []string) []sample {
	endpoint, err := server.Endpoint(version)
	if err != nil {
		return nil // The schema is not structural.
	}
	var samples []sample
	for range tries {
		values := valueMaker{random: r, density: pick(r, 0.1, 0.5, 0.9), kubernetes: kubernetes}
		object := values.object(*endpoint.Version.Schema.OpenAPIV3Schema)
		object["apiVersion"], object["kind"], object["metadata"] = server.Spec.Group+"/"+version, server.Spec.Names.Kind, map[string]any{"name": "a"}
		if stored, refusal := create(server, object); refusal == nil {
			samples = append(samples, sample{server, stored})
		}
	}
	return samples
}

func create(server *admit.CRD, object map[string]any) (map[string]any, error) {
	sent := &unstructured.Unstructured{Object: object}
	endpoint, err := server.Endpoint(sent.GroupVersionKind().Version)
	if err != nil {
		return nil, err
	}
	answer, err := endpoint.Send(admit.Request{Sent: sent})
	if err != nil {
		return nil, err
	} else if answer.Refusal != nil {
		return nil, answer.Refusal
	}
	return answer.Stored.Object, nil
}

func roundTrip(t *testing.T, dir string, samples []sample) []answer {
	t.Helper()
	var imports, calls, input strings.Builder
	packages, err := filepath.Glob(filepath.Join(dir, "apis", "*", "*"))
	testmodule.Check(t, err)
	for i, path := range packages {
		fmt.Fprintf(&imports, "p%d %q\n", i, testmodule.Path+filepath.ToSlash(strings.TrimPrefix(path, dir)))
		fmt.Fprintf(&calls, "p%d.AddToScheme,\n", i)
	}
	for _, s := range samples {
		testmodule.Check(t, json.NewEncoder(&input).Encode(s.stored))
	}
	testmodule.Write(t, dir, map[string]string{
		"roundtrip/main.go": roundTripProgram,
		"roundtrip/packages.go": fmt.Sprintf("package main\nimport (\n\"k8s.io/apimachinery/pkg/runtime\"\n%s)\nvar packages = runtime.SchemeBuilder{\n%s}\n",
			&imports, &calls),
		"objects.json": input.String(),
	})
	testmodule.MustRun(t, dir, "go run ./roundtrip <objects.json >answers.json")
	decoder := json.NewDecoder(strings.NewReader(testmodule.Read(t, dir, "answers.json")["answers.json"]))
	answers := make([]answer, len(samples))
	for i := range answers {
		testmodule.Check(t, decoder.Decode(&answers[i]))
	}
	return answers
}

func (s sample) differenceTo(a answer) string {
	var object map[string]any
	if a.Error != "" || utiljson.Unmarshal(a.Object, &object) != nil {
		return "Go fails: " + a.Error
	}
	again, refusal := create(s.server, object)
	if refusal != nil {
		return "the server refuses what Go has written: " + refusal.Error()
	}
	return difference("", s.stored, again, a.Kubernetes)
}

// difference describes the first that there is, or returns "".
func difference(path string, before, after any, kubernetes []string) string {
	if slices.Contains(kubernetes, path) {
		before, after = canonical(before), canonical(after)
	}
	if reflect.DeepEqual(before, after) {
		return ""
	}
	oldFields, wasObject := before.(map[string]any)
	newFields, isObject := after.(map[string]any)
	oldItems, _ := before.([]any)
	newItems, _ := after.([]any)
	found := ""
	switch {
	case wasObject && isObject && slices.Equal(slices.Sorted(maps.Keys(oldFields)), slices.Sorted(maps.Keys(newFields))):
		for name := range oldFields {
			// The program names the values of a map as it does the items of a list.
			step := "." + name
			if slices.ContainsFunc(kubernetes, func(known string) bool { return strings.HasPrefix(known, path+"[*]") }) {
				step = "[*]"
			}
			found += difference(path+step, oldFields[name], newFields[name], kubernetes)
		}
	case len(oldItems) > 0 && len(oldItems) == len(newItems):
		for i := range oldItems {
			found += difference(path+"[*]", oldItems[i], newItems[i], kubernetes)
		}
	default:
		return fmt.Sprintf("\n%s was %.300s, and is %.300s", path, jsonOf(before).Raw, jsonOf(after).Raw)
	}
	return found
}

// canonical does to a value what Kubernetes' own types do. They leave out a false, add an empty struct,
// and have one spelling for a quantity or a time.
func canonical(value any) any {
	switch value := value.(type) {
	case map[string]any:
		fields := map[string]any{}
		for name, field := range value {
			if field = canonical(field); field != nil {
				fields[name] = field
			}
		}
		if len(fields) > 0 {
			return fields
		}
	case []any:
		var items []any
		for _, item := range value {
			items = append(items, canonical(item))
		}
		if len(items) > 0 {
			return items
		}
	case nil:
	default:
		return canonicalScalar(fmt.Sprint(value))
	}
	return nil
}

func canonicalScalar(text string) any {
	if quantity, err := resource.ParseQuantity(text); err == nil {
		text = quantity.String()
	}
	if instant, err := time.Parse(time.RFC3339, text); err == nil {
		return instant.Unix()
	}
	if text == "" || text == "0" || text == "false" {
		return nil
	}
	return text
}

func readCRDs(t *testing.T, dir string) []*crd {
	read := crdfile.Set{}
	var all []*crd
	testmodule.Check(t, manifest.Walk(dir, func(path string, content []byte) error {
		clear(read)
		err := read.Add(path, content)
		for _, file := range read.Sorted() {
			all = append(all, file.CustomResourceDefinition)
		}
		return err
	}))
	return all
}
