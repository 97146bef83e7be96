package vet

import (
	"cmp"
	"go/ast"
	"go/types"
	"path"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
	"github.com/crdsmith/crdsmith/markers"
)

// kind is what the checks need to know of a CRD's Go type.
type kind struct {
	name, group, plural        string
	hasStatus, isClusterScoped bool
	// isInRollout says that the kind has +crdsmith:status:rollout.
	isInRollout bool
	origin      schema.Origin
}

// anyKind stands for a kind that the code does not name by its type.
var anyKind = &kind{}

// facts come from the module's markers and code.
type facts struct {
	// kinds are keyed by import path and type name.
	kinds map[string]*kind
	// sources holds the functions of the checked packages.
	sources map[*types.Func]source
}

// add records a model's kinds. If several models have a kind, the CRD with the highest Origin wins. A kind whose CRD
// is only assumed is left out.
func (f *facts) add(m *model.Model) {
	for _, crd := range m.CRDs {
		for _, v := range crd.Versions {
			key := v.Type.Package.Path + "." + v.Type.Name
			if crd.Origin <= cmp.Or(f.kinds[key], anyKind).origin {
				continue
			}
			f.kinds[key] = &kind{
				name: v.Type.Name, group: crd.Object.Spec.Group, plural: crd.Object.Spec.Names.Plural,
				hasStatus: v.HasStatus(), isClusterScoped: !crd.Namespaced(), origin: crd.Origin,
				isInRollout: v.Type.Markers.Has(markers.StatusRollout),
			}
		}
	}
}

// kindOf returns the kind that t is or points to, or nil.
func (f facts) kindOf(t types.Type) *kind {
	pkg, name := needs.NameOf(t)
	return f.kinds[pkg+"."+name]
}

// kindSentAs is kindOf for any argument of controller-runtime's client: an interface, an unstructured object or an
// apply configuration too. An apply configuration is matched to its kind by the names of its type and folder, since
// nothing else ties the two together.
func (f facts) kindSentAs(t types.Type) *kind {
	pkg, name := needs.NameOf(t)
	name = strings.TrimSuffix(name, configurationSuffix)
	switch {
	case types.IsInterface(t) || pkg == "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured":
		return anyKind
	case !isConfiguration(t) || strings.HasPrefix(pkg, "k8s.io/client-go/"):
		return f.kindOf(t)
	}
	var matches []*kind
	for key, k := range f.kinds {
		if path.Base(key) == path.Base(pkg)+"."+name {
			matches = append(matches, k)
		}
	}
	if len(matches) != 1 {
		return anyKind
	}
	return matches[0]
}

// source is a function's own code.
type source struct {
	declaration *ast.FuncDecl
	info        *types.Info
}

func sourcesOf(pkgs []*packages.Package) map[*types.Func]source {
	sources := map[*types.Func]source{}
	for _, p := range pkgs {
		for _, file := range p.Syntax {
			for _, declaration := range file.Decls {
				if declared, isFunc := declaration.(*ast.FuncDecl); isFunc && declared.Body != nil {
					if object, isFunc := p.TypesInfo.Defs[declared.Name].(*types.Func); isFunc {
						sources[object] = source{declared, p.TypesInfo}
					}
				}
			}
		}
	}
	return sources
}
