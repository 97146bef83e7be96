package imports

import (
	"cmp"
	"fmt"
	"reflect"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// sample is an object as a server has stored it.
type sample struct {
	server   *admit.CRD
	endpoint *admit.Endpoint
	stored   map[string]any
	// typedFields are spec and status, if the schema names them.
	typedFields []string
	// isBeyondGo says that it has one of the values that docs name as unreadable.
	isBeyondGo bool
}

func (s sample) name() string { return fmt.Sprint(s.stored["apiVersion"], " ", s.stored["kind"]) }

// failures holds the kinds that have failed, so that each is reported once.
type failures map[string]bool

func (f failures) report(t *testing.T, kind, problem string) {
	t.Helper()
	if problem != "" && !f[kind] {
		f[kind] = true
		t.Errorf("%s: %s", kind, problem)
	}
}

// checkObjects decodes stored objects into the imported types and encodes them again. That must give the very same JSON values.
// It returns the objects that Go can read.
func checkObjects(t *testing.T, dir string, crds []*crd, r random, tries int) []sample {
	t.Helper()
	var samples []sample
	versions, covered := 0, 0
	for _, c := range crds {
		server := admit.Install(withoutConditions(c), probe.Linked, true)
		for _, v := range server.Spec.Versions {
			own := r.samples(server, v.Name, tries)
			samples, versions, covered = append(samples, own...), versions+1, covered+min(len(own), 1)
		}
	}
	if 2*covered < versions {
		t.Fatal("the server has refused too many objects for the test to mean much")
	}
	var questions []question
	for _, s := range samples {
		questions = append(questions, question{Read: s.stored, Plural: s.server.Spec.Names.Plural, IsServed: s.endpoint.Version.Served})
	}
	writeProgram(t, dir)
	var readable []sample
	failures := failures{}
	for i, a := range ask(t, dir, questions) {
		switch s := samples[i]; {
		case a.Error != "" && s.isBeyondGo:
		case a.Error != "":
			failures.report(t, s.name(), "Go cannot read the object: "+a.Error)
		default:
			readable = append(readable, s)
			failures.report(t, s.name(), difference("", s.stored, parse(t, a.Object)))
			if builder := parse(t, a.Builder); builder != nil {
				failures.report(t, s.name(), difference("in the apply configuration, ", s.stored, builder))
			}
			if parse(t, a.InFake) != nil {
				failures.report(t, s.name(), difference("in the fake, .spec", s.stored["spec"], parse(t, a.InFake)["spec"]))
			}
		}
	}
	t.Logf("%d objects in %d of %d versions of %d CRDs, of which Go refuses %d", len(samples), covered, versions, len(crds), len(samples)-len(readable))
	checkEdits(t, dir, readable, r)
	return readable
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

func (r random) samples(server *admit.CRD, version string, tries int) []sample {
	endpoint, err := server.Endpoint(version)
	if err != nil {
		return nil // The schema is not structural.
	}
	root := *endpoint.Version.Schema.OpenAPIV3Schema
	typedFields := sets.List(sets.KeySet(root.Properties).Intersection(sets.New("spec", "status")))
	var samples []sample
	for range tries {
		values := &valueMaker{random: r, density: pick(r, 0.1, 0.5, 0.9), goesBeyondGo: r.oneIn(10)}
		object := values.object(root)
		object["apiVersion"], object["kind"], object["metadata"] = server.Spec.Group+"/"+version, server.Spec.Names.Kind, map[string]any{"name": "a"}
		if stored := create(endpoint, object); stored != nil {
			samples = append(samples, sample{server, endpoint, stored, typedFields, values.hasGoneBeyondGo})
		}
	}
	return samples
}

// create returns what the server stores, or nil if it refuses the object.
func create(endpoint *admit.Endpoint, object map[string]any) map[string]any {
	answer, err := endpoint.Send(admit.Request{Sent: &unstructured.Unstructured{Object: runtime.DeepCopyJSON(object)}})
	if err != nil || answer.Refusal != nil {
		return nil
	}
	return answer.Stored.Object
}

// difference describes where two values differ, or returns "".
func difference(path string, want, got any) string {
	if reflect.DeepEqual(want, got) {
		return ""
	}
	wantedFields, _ := want.(map[string]any)
	gotFields, _ := got.(map[string]any)
	wantedItems, _ := want.([]any)
	gotItems, _ := got.([]any)
	found := ""
	if sets.KeySet(wantedFields).Equal(sets.KeySet(gotFields)) && len(wantedItems) == len(gotItems) {
		for name := range wantedFields {
			found += difference(path+"."+name, wantedFields[name], gotFields[name])
		}
		for i := range wantedItems {
			found += difference(fmt.Sprintf("%s[%d]", path, i), wantedItems[i], gotItems[i])
		}
	}
	return cmp.Or(found, fmt.Sprintf("\n%s should be %.300s, and is %.300s", path, jsonOf(want).Raw, jsonOf(got).Raw))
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
