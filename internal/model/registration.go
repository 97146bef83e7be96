package model

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Registration is what a package with +crdsmith:resource kinds lacks to be a
// whole API.
type Registration struct {
	Folder         Folder
	PackageName    string
	Group, Version string
	// Lists are the kinds without a List type.
	Lists []string
	// Types are to be added to the scheme.
	Types []string
	// Builder is the runtime.SchemeBuilder to add them to, as a Go expression,
	// if the package has one.
	Builder string
	// Missing says which of the usual declarations are to be generated.
	Missing map[string]bool
}

func (b *builder) registrations() []*Registration {
	var all []*Registration
	for _, p := range b.prog.Roots {
		if p.InRun() && p.Owned && p.Checked() {
			if r := b.registration(p); r != nil {
				all = append(all, r)
			}
		}
	}
	return all
}

func (b *builder) registration(p *load.Package) *Registration {
	r := &Registration{Folder: Folder{p.Dir, p.Path}, PackageName: p.Name, Missing: map[string]bool{}}
	r.Group, r.Version, _ = p.GroupVersion()
	var own, others []*load.Type
	for _, t := range p.Types {
		if b.versions[t] == nil && !t.Markers.Has(vocab.SkipVersion) || !isObject(t) {
			continue
		}
		if t.Markers.Has(vocab.ResourceName) {
			own = append(own, t)
		} else {
			others = append(others, t)
		}
	}
	if len(own) == 0 {
		return nil
	}
	r.Builder = schemeBuilder(p)
	registered := registeredTypes(p)
	isWritten := hasRegistration(p)
	for _, t := range slices.Concat(own, others) {
		isOwn, list := slices.Contains(own, t), t.Name+"List"
		if isOwn && !p.Declared[list] {
			r.Lists = append(r.Lists, t.Name)
		} else if declared := p.Type(list); isOwn && declared != nil && !load.HasMethod(declared.Go(), "GetObjectKind") {
			b.report.Addf(diag.NameClash, declared.Pos, "%s is the name of the list of kind %s, but this type does not embed metav1.TypeMeta; rename it, and the list is generated", list, t.Name)
		}
		for _, name := range []string{t.Name, list} {
			if !registered[name] && (isOwn || !isWritten && p.Declared[name]) {
				r.Types = append(r.Types, name)
			}
		}
	}
	if !isWritten {
		for _, name := range []string{"GroupVersion", "SchemeGroupVersion", "SchemeBuilder", "Resource"} {
			r.Missing[name] = !p.Declared[name]
		}
	}
	r.Missing["AddToScheme"] = !p.Declared["AddToScheme"]
	if p.Declared["AddToScheme"] && r.Builder == "" {
		// Generated registration, such as register-gen's, is not parsed.
		if len(r.Types) > 0 && p.Loaded.Types.Scope().Lookup("AddToScheme") != nil {
			b.report.Addf(diag.Unregistered, own[0].Pos, "AddToScheme does not register %s, and the package has no SchemeBuilder to add them to; add them to it", strings.Join(r.Types, " and "))
		}
		r.Types = nil
	}
	if len(r.Lists) == 0 && len(r.Types) == 0 && !r.Missing["AddToScheme"] {
		return nil
	}
	return r
}

func hasRegistration(p *load.Package) bool {
	return p.Declared["AddToScheme"] || schemeBuilder(p) != ""
}

// getsRegistration holds whether or not the package is in this run, so that a
// partial run gives the same client.
func getsRegistration(p *load.Package) bool {
	return p.Owned && slices.ContainsFunc(p.Types, func(t *load.Type) bool { return t.Markers.Has(vocab.ResourceName) })
}

// schemeBuilder finds the variable in the forms that kubebuilder and
// code-generator's examples give it.
func schemeBuilder(p *load.Package) string {
	for _, file := range p.Loaded.Syntax {
		for node := range ast.Preorder(file) {
			spec, isValue := node.(*ast.ValueSpec)
			if !isValue || len(spec.Names) != 1 || spec.Names[0].Name != "SchemeBuilder" {
				continue
			}
			var text strings.Builder
			for _, expr := range append(slices.Clone(spec.Values), spec.Type) {
				if expr != nil {
					text.WriteString(types.ExprString(expr))
				}
			}
			switch {
			case strings.Contains(text.String(), "SchemeBuilder"):
				return "SchemeBuilder"
			case strings.Contains(text.String(), ".Builder"):
				return "SchemeBuilder.SchemeBuilder" // controller-runtime's wraps one
			}
		}
	}
	return ""
}

// registeredTypes returns the types in calls such as AddKnownTypes(gv, &Widget{}).
func registeredTypes(p *load.Package) map[string]bool {
	registered := map[string]bool{}
	for _, file := range p.Loaded.Syntax {
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall {
				continue
			}
			if selector, ok := call.Fun.(*ast.SelectorExpr); !ok || selector.Sel.Name != "Register" && selector.Sel.Name != "AddKnownTypes" {
				continue
			}
			for inner := range ast.Preorder(call) {
				if literal, ok := inner.(*ast.CompositeLit); ok && literal.Type != nil {
					registered[types.ExprString(literal.Type)] = true
				}
			}
		}
	}
	return registered
}
