// Package vet finds client calls whose writes the server drops or refuses. It
// looks at one function at a time, and stays quiet where it cannot follow an object.
package vet

import (
	"context"
	"fmt"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/pipeline"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// kind is what the checks need to know of a CRD's Go type.
type kind struct {
	name, group, plural string
	hasStatus           bool
}

// facts come from the module's markers.
type facts struct {
	// kinds are keyed by import path and type name.
	kinds map[string]*kind
	rules []rbac.Rule
}

// Run checks the packages that patterns match in dir, or else the whole module.
func Run(ctx context.Context, request pipeline.Request, dir string, patterns []string) ([]diag.Diagnostic, error) {
	everything := filepath.Join(request.Module.Dir, "...")
	if len(patterns) == 0 {
		dir, patterns = request.Module.Dir, []string{"./..."}
	}
	request.Stage("compile")
	pkgs, err := packages.Load(&packages.Config{
		Context: ctx, Dir: dir, Mode: packages.LoadSyntax, BuildFlags: []string{"-tags=" + strings.Join(request.Config.Tags, ",")},
	}, patterns...)
	if err != nil {
		return nil, err
	}
	if len(pkgs) == 0 {
		return nil, fmt.Errorf("%s matches no packages; name some, or none to check the whole module", strings.Join(patterns, " "))
	}
	if broken := compileErrors(pkgs); len(broken) > 0 {
		return broken, nil
	}
	request.Config.Only = []string{config.RBAC}
	request.Config.Packages = slices.Concat([]string{everything}, request.Config.Packages, importedAPIs(pkgs))
	loaded, err := pipeline.Analyze(ctx, request)
	if err != nil {
		return nil, err
	}
	if own := slices.DeleteFunc(loaded.Diagnostics, func(d diag.Diagnostic) bool { return loaded.Model != nil && !request.Module.Owns(d.Pos.Filename) }); len(own) > 0 {
		return own, nil
	}
	request.Stage("vet")
	graph, err := checker.Analyze([]*analysis.Analyzer{newAnalyzer(factsOf(loaded))}, pkgs, nil)
	if err != nil {
		return nil, err
	}
	var found []diag.Diagnostic
	for _, action := range graph.Roots {
		if action.Err != nil {
			return nil, action.Err
		}
		for _, d := range action.Diagnostics {
			found = append(found, diag.New(diag.Lookup(d.Category), action.Package.Fset.Position(d.Pos), "%s", d.Message))
		}
	}
	return request.Config.Policy().Apply(diag.Sorted(found), loaded.Silences), nil
}

func compileErrors(pkgs []*packages.Package) []diag.Diagnostic {
	const fix = "vet needs code that compiles, so run crdsmith generate and fix what go build reports"
	var inCode, fromGo []diag.Diagnostic
	for p := range packages.Postorder(pkgs) {
		if len(p.TypeErrors) > 0 {
			inCode = append(inCode, diag.New(diag.BadPackage, p.Fset.Position(p.TypeErrors[0].Pos), "%s; %s", p.TypeErrors[0].Msg, fix))
		} else if len(p.Errors) > 0 {
			fromGo = append(fromGo, diag.New(diag.BadPackage, token.Position{}, "%v; %s", p.Errors[0], fix))
		}
	}
	// The go command would add advice to "go get" a client that is not generated yet.
	if len(inCode) > 0 {
		return diag.Sorted(inCode)
	}
	return diag.Sorted(fromGo)
}

// importedAPIs returns the packages of other modules whose kinds the code uses.
func importedAPIs(pkgs []*packages.Package) []string {
	var paths []string
	for _, p := range pkgs {
		for _, object := range p.TypesInfo.Uses {
			name, isType := object.(*types.TypeName)
			if !isType || name.Pkg() == nil || strings.HasPrefix(name.Pkg().Path(), "k8s.io/api") || slices.Contains(paths, name.Pkg().Path()) {
				continue
			}
			if meta, path, _ := types.LookupFieldOrMethod(name.Type(), true, nil, "ObjectMeta"); meta != nil && len(path) == 1 && load.IsNamed(meta.Type(), load.MetaV1, "ObjectMeta") {
				paths = append(paths, name.Pkg().Path())
			}
		}
	}
	return slices.Sorted(slices.Values(paths))
}

func factsOf(loaded *pipeline.Analysis) facts {
	f := facts{kinds: map[string]*kind{}}
	for _, crd := range loaded.Model.CRDs {
		for _, v := range crd.Versions {
			f.kinds[v.Type.Package.Path+"."+v.Type.Name] = &kind{v.Type.Name, crd.Object.Spec.Group, crd.Object.Spec.Names.Plural, v.HasStatus()}
		}
	}
	for _, role := range loaded.Model.Roles {
		if slices.ContainsFunc(loaded.Program.Roots, func(p *load.Package) bool { return p.Owned && slices.Contains(role.Sources, p.Path) }) {
			f.rules = append(f.rules, role.Rules...)
		}
	}
	for _, p := range loaded.Program.Roots {
		for _, m := range p.Markers.All(vocab.KubebuilderRBAC) {
			if p.Owned {
				f.rules = append(f.rules, m.Value.(rbac.Rule))
			}
		}
	}
	return f
}

// kindOf returns the kind that t is or points to, or nil.
func (f facts) kindOf(t types.Type) *kind {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		return f.kinds[named.Obj().Pkg().Path()+"."+named.Obj().Name()]
	}
	return nil
}

func (f facts) allows(k *kind, subresource, verb string) bool {
	has := func(list []string, wanted ...string) bool {
		return slices.ContainsFunc(list, func(item string) bool { return item == "*" || slices.Contains(wanted, item) })
	}
	return slices.ContainsFunc(f.rules, func(rule rbac.Rule) bool {
		return has(rule.Groups, k.group) && has(rule.Resources, k.plural+"/"+subresource, "*/"+subresource) && has(rule.Verbs, verb)
	})
}
