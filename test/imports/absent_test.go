package imports

import (
	"maps"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// checkFirstWrites has Go read an object that lacks its spec or status, and give it one whose values are zero wherever
// the schema allows, such as {ready: false}. The server must store the same as for that edit of the JSON.
//
// Kubernetes' types add fields of their own to a new value. So with hasKubernetesTypes, the server must store the same as for a new Go object.
func checkFirstWrites(t *testing.T, dir string, samples []sample, r random, hasKubernetesTypes bool) {
	t.Helper()
	var questions []question
	var edited []sample
	var written []string
	for _, s := range samples {
		for _, name := range s.typedFields {
			without, with := runtime.DeepCopyJSON(s.stored), runtime.DeepCopyJSON(s.stored)
			delete(without, name)
			with[name] = r.firstValue(s.endpoint.Version.Schema.OpenAPIV3Schema.Properties[name])
			if read := create(s.endpoint, without); read != nil && with[name] != nil && create(s.endpoint, with) != nil {
				questions, edited = append(questions, question{Read: read, Edited: with}), append(edited, s)
				written = append(written, name)
			}
		}
	}
	t.Logf("%d first writes", len(questions))
	if len(questions) == 0 {
		t.Fatal("no object can do without its spec or status")
	}
	failures := failures{}
	for i, a := range ask(t, dir, questions) {
		server, wanted := edited[i].endpoint, questions[i].Edited
		if name := written[i]; hasKubernetesTypes {
			wanted[name] = parse(t, a.Meant)[name]
		}
		failures.report(t, edited[i].name(), difference("after a first write, ", create(server, wanted), create(server, parse(t, a.Object))))
	}
}

// firstValue returns the least that a program could put into a struct: its required fields, or else one other field.
// It returns nil if the schema names no field.
func (r random) firstValue(s props) any {
	if len(s.Properties) == 0 {
		return nil
	}
	if len(s.Required) == 0 {
		s.Required = []string{pick(r, slices.Sorted(maps.Keys(s.Properties))...)}
	}
	return r.leastValue(s)
}

// leastValue returns a value that is zero if the schema allows that. An object gets only its required fields.
func (r random) leastValue(s props) any {
	switch {
	case s.Type == "array":
		return []any{}
	case s.Type == "object":
		fields := map[string]any{}
		for _, name := range s.Required {
			fields[name] = r.leastValue(s.Properties[name])
		}
		return fields
	case schema.IsQuantityPattern(s.Pattern):
		return "0"
	case s.Format == "byte":
		return "YQ==" // Go would respell some others.
	}
	var value any
	for range 50 {
		if value, _ = r.scalarValue(s); value == false || value == "" || value == int64(0) {
			break
		}
	}
	if integer, isInteger := value.(int64); isInteger && s.Type == "number" {
		return int64(float64(integer)) // A program has only a float64 to put it in.
	}
	return value
}
