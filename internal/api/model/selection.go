package model

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// clientKinds returns the kinds that get a client, and the types that ask for a client and cannot have one.
func (b *builder) clientKinds() (kinds []*Kind, unservable []*load.Type) {
	for _, t := range b.askingForClients() {
		tags, isReadable := b.clientTags(t)
		isExportedObject := t.Spec.Name.IsExported() && load.HasMethod(t.Go(), "GetResourceVersion")
		switch {
		case !isReadable:
		case isExportedObject:
			kinds = append(kinds, b.kind(t, tags))
		default:
			unservable = append(unservable, t)
		}
	}
	return kinds, unservable
}

// askingForClients returns the marked kinds, or every CRD kind of a Go module in
// which none is marked. Imported kinds are all marked, and so say nothing about the others.
func (b *builder) askingForClients() []*load.Type {
	candidates := slices.DeleteFunc(slices.Clone(b.prog.Roots), func(p *load.Package) bool { return !b.isInClientset(p) })
	// A package with errors counts too, or others would get clients while it is broken.
	for _, p := range b.prog.Listing.Roots {
		if b.isInClientset(p) && !p.HasImportedKinds && p.HasTypeMarked(markers.Genclient, markers.Resource) {
			b.claims.MarkedModules = append(b.claims.MarkedModules, moduleOf(p))
		}
	}
	hasMarked := sets.New(b.claims.MarkedModules...).Insert(b.clients.MarkedModules...)
	var asking []*load.Type
	for _, p := range candidates {
		if !mayHaveClients(p) {
			continue
		}
		group, _, _ := p.GroupVersion()
		for _, t := range p.Types {
			if !b.coverage.Covers(group, t.Name) {
				continue
			}
			hasCRD := b.versions[t] != nil
			isMarked := t.Markers.Has(markers.Genclient) || hasCRD && t.Markers.Has(markers.Resource)
			if isMarked || !hasMarked.Has(moduleOf(p)) && hasCRD && IsObject(t) {
				asking = append(asking, t)
			}
		}
	}
	return asking
}

// isInClientset leaves out a package that is loaded only for another output's sake.
func (b *builder) isInClientset(p *load.Package) bool {
	return b.prog.Scope.Includes(p.Path) || slices.Contains(b.clients.Recorded, p.Path)
}

// moduleOf returns the path of a package's module. All of the user's packages count as one module, whose path is
// "".
func moduleOf(p *load.Package) string {
	if p.Owned || p.Loaded.Module == nil {
		return ""
	}
	return p.Loaded.Module.Path
}

func mayHaveClients(p *load.Package) bool {
	if !p.Checked() || p.Name == "main" || p.Markers.TurnsOff(markers.ClientGen) {
		return false
	}
	return !schema.IsInternalVersion(p) && !registersAsInternal(p)
}

// registersAsInternal reports whether a package puts its kinds into the scheme under
// the version that no server serves.
func registersAsInternal(p *load.Package) bool {
	if _, version, _ := p.GroupVersion(); version == runtime.APIVersionInternal {
		return true
	}
	isInternal := func(value ast.Expr) bool {
		for node := range ast.Preorder(value) {
			switch node := node.(type) {
			case *ast.Ident:
				if node.Name == "APIVersionInternal" {
					return true
				}
			case *ast.BasicLit:
				if node.Value == strconv.Quote(runtime.APIVersionInternal) {
					return true
				}
			}
		}
		return false
	}
	return slices.ContainsFunc(initialValues(p, "SchemeGroupVersion", "GroupVersion"), isInternal)
}

// initialValues returns what the package's variables of those names are set to.
func initialValues(p *load.Package, names ...string) []ast.Expr {
	var values []ast.Expr
	for _, file := range p.Compiled {
		for _, group := range load.GenDecls(file, token.VAR) {
			for _, spec := range group.Specs {
				if variable := spec.(*ast.ValueSpec); slices.Contains(names, variable.Names[0].Name) {
					values = append(values, variable.Values...)
				}
			}
		}
	}
	return values
}

// IsObject reports whether t has or gets DeepCopyObject.
func IsObject(t *load.Type) bool {
	isRoot, _ := load.Value[bool](t.Markers, markers.ObjectRoot)
	namesObject := func(m *load.Marker) bool { return strings.Contains(m.Text, "runtime.Object") }
	return isRoot ||
		t.IsAlias() ||
		t.Markers.Has(markers.Resource) ||
		t.Package.Declared[t.Name+".DeepCopyObject"] ||
		slices.ContainsFunc(t.Markers.All(markers.DeepcopyInterfaces), namesObject)
}
