// Package installed holds the kinds that validate and test judge objects by, each with the
// Go types or the file that its schema comes from.
//
// A Kind is a CRD as if it were installed: it has the endpoints of package admit, which answer
// requests. When a request is refused, origin.go leads from the schema's node back to the marker or
// the line of YAML behind the rule.
package installed

import (
	"cmp"
	"context"
	"go/token"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
)

// UnusableCRD is the rule for a kind whose objects no server would see.
var UnusableCRD = diag.Rule{
	ID:       "unusable-crd",
	Severity: diag.Error,
	Class:    diag.Class{Command: "validate", Waiver: diag.BySeverity},
	Help:     "The server, or the one that `min-kubernetes` names, would not install a CRD that an object or suite needs.",
}

// Kind is one CRD. It has Types, a file, or both.
type Kind struct {
	*admit.CRD
	// Target is the name of the first target that has this CRD, or empty.
	Target string
	Types  *schema.CRD

	file   *crdfile.CRD
	isUsed atomic.Bool

	refusalOnce sync.Once
	refusal     string
	schemasOnce sync.Once
	schemas     map[string]*Schema
}

// FromTypes returns the kind of a generated CRD.
func FromTypes(types *schema.CRD, release probe.Release) *Kind {
	return &Kind{CRD: install(types.Object, types, release), Types: types}
}

// FromFile returns the kind of a manifest. Its types may be nil.
func FromFile(file crdfile.CRD, types *schema.CRD, release probe.Release) *Kind {
	return &Kind{CRD: install(file.CustomResourceDefinition, types, release), Types: types, file: &file}
}

// install gives the CRD a Hub if the kind converts without any of the user's Go.
func install(object *apiextensionsv1.CustomResourceDefinition, types *schema.CRD, release probe.Release) *admit.CRD {
	crd := admit.Install(object, release, types != nil && types.HasConversionCode())
	if types == nil {
		return crd
	}
	if kind := versions.Of(types); kind != nil && !kind.NeedsFunctions() {
		crd.Hub = admit.NewHub(kind)
	}
	return crd
}

// Pos returns the line of the whole kind.
func (k *Kind) Pos() token.Position {
	if k.file != nil {
		return k.file.Pos
	}
	return k.Types.Main().Type.Pos
}

// Use notes that a verdict depends on the kind.
func (k *Kind) Use() { k.isUsed.Store(true) }

// Set holds a run's kinds. One that differs between targets is there once for each form.
type Set struct {
	Kinds []*Kind
	// Omitted are the kinds that the command has no use for, and whose schemas were not loaded.
	Omitted []Name
	// Silences are the +crdsmith:ignore markers of the Go types.
	Silences []diag.Silence
}

// Add leaves out a kind that an earlier target has in the same form.
func (s *Set) Add(target string, k *Kind) {
	k.Target = target
	isSame := func(other *Kind) bool {
		return other.Name == k.Name && other.Release == k.Release && reflect.DeepEqual(other.Spec, k.Spec)
	}
	if !slices.ContainsFunc(s.Kinds, isSame) {
		s.Kinds = append(s.Kinds, k)
	}
}

// Where returns the kinds that pass a test.
func (s *Set) Where(test func(*Kind) bool) []*Kind {
	var kinds []*Kind
	for _, k := range s.Kinds {
		if test(k) {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// Name is what a kind is known by.
type Name struct{ CRD, Group, Kind string }

// Names returns those of all kinds, the omitted ones too, in the order of their CRDs' names.
func (s *Set) Names() []Name {
	names := slices.Clone(s.Omitted)
	for _, k := range s.Kinds {
		names = append(names, Name{CRD: k.Name, Group: k.Spec.Group, Kind: k.Spec.Names.Kind})
	}
	slices.SortStableFunc(names, func(a, b Name) int { return cmp.Compare(a.CRD, b.CRD) })
	return names
}

// Each returns one value of every item, sorted and without repeats.
func Each[T any](items []T, value func(T) string) []string {
	values := sets.New[string]()
	for _, item := range items {
		values.Insert(value(item))
	}
	return sets.List(values)
}

// Unusable reports the used kinds that would not install.
func (s *Set) Unusable(ctx context.Context) []diag.Diagnostic {
	found := &diag.List{}
	parallel.Each(s.Where(func(k *Kind) bool { return k.isUsed.Load() }), func(k *Kind) {
		k.refusalOnce.Do(func() { k.refusal = k.Refusal(ctx) })
		reason := k.refusal
		if reason == "" {
			return
		}
		fix := "correct the CRD"
		if k.file == nil {
			fix = "crdsmith lint shows the marker"
		}
		found.Addf(UnusableCRD, k.Pos(), "%s; %s", reason, fix)
	})
	return found.Sorted()
}
