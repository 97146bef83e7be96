package needs

import (
	"go/ast"
	"go/constant"
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/gobuffalo/flect"
	"golang.org/x/tools/go/ssa"

	"github.com/crdsmith/crdsmith/internal/server/builtin"
)

// Kind is a Go type whose resource the markers or a CRD state.
type Kind struct {
	Package, Name string
	Resource
	// IsInRollout says that it has +crdsmith:status:rollout.
	IsInRollout bool
}

// Kinds holds the kinds of a project, and of the APIs that the project imports.
type Kinds []Kind

// object is one thing that an argument can be. Its resource may be unknown.
type object struct {
	Resource
	route
	isUnstructured bool
}

// objectsAt returns the kinds of an argument: an object, a list, or an apply configuration.
func (r *reachable) objectsAt(start step) []object {
	var all []object
	isTyped := func(value ssa.Value) bool { return r.resourceOf(value.Type()) != unknown }
	for _, o := range r.trace(start, isTyped) {
		if c, isCall := r.callAt(o.value); isCall && c.is(runtimeClient, "ApplyConfigurationFromUnstructured") {
			all = append(all, r.objectsAt(step{value: c.arguments[0], route: o.route})...)
			continue
		}
		pkg, _ := NameOf(o.value.Type())
		resources := []Resource{r.resourceOf(o.value.Type())}
		if resources[0] == unknown {
			resources = r.statedKinds(o.value)
		}
		for _, resource := range resources {
			// Several kinds from one variable need not all take every way.
			o.isPossible = o.isPossible || len(resources) > 1
			all = append(all, object{resource, o.route, pkg == metaV1+"/unstructured"})
		}
	}
	if len(all) == 0 {
		return []object{{Resource: unknown}}
	}
	return all
}

// resourceOf returns unknown for a type that does not tell its kind.
func (p *Program) resourceOf(t types.Type) Resource {
	named := namedOf(t)
	if named == nil || named.Obj().Pkg() == nil || types.IsInterface(named) {
		return unknown
	}
	pkg, name := NameOf(t)
	if kind, isConfiguration := strings.CutSuffix(name, "ApplyConfiguration"); isConfiguration {
		return p.configured(pkg, kind)
	}
	if isWithin(pkg, metaV1) || methodOf(named, "GetObjectKind") == nil {
		return unknown
	}
	if methodOf(named, "GetContinue") != nil {
		name = strings.TrimSuffix(name, "List")
	}
	if i := slices.IndexFunc(p.kinds, func(k Kind) bool { return k.Package == pkg && k.Name == name }); i >= 0 {
		return p.kinds[i].Resource
	}
	if group, hasGroup := p.groupOf(named.Obj().Pkg()); hasGroup {
		return p.resourceNamed(group, name)
	}
	return unknown
}

// configured returns the resource of an apply configuration. It goes by the names of the type and its folder, since
// nothing else ties the configuration to its kind.
func (p *Program) configured(pkg, kind string) Resource {
	var matches []Resource
	if isWithin(pkg, clientGo) {
		if api := p.all["k8s.io/api/"+strings.TrimPrefix(pkg, clientGo+"/applyconfigurations/")]; api != nil {
			group, _ := p.groupOf(api.Types)
			return p.resourceNamed(group, kind)
		}
	}
	for _, k := range p.kinds {
		if k.Name == kind && path.Base(k.Package) == path.Base(pkg) && !slices.Contains(matches, k.Resource) {
			matches = append(matches, k.Resource)
		}
	}
	if len(matches) != 1 {
		return unknown
	}
	return matches[0]
}

func (p *Program) resourceNamed(group, kind string) Resource {
	for _, k := range p.kinds {
		if k.Group == group && k.Name == kind {
			return k.Resource
		}
	}
	for _, known := range builtin.Resources() {
		if known.Group == group && known.Kind == kind {
			return Resource{Group: group, Name: known.Plural}
		}
	}
	return Resource{Group: group, Name: flect.Pluralize(strings.ToLower(kind)), IsGuess: true}
}

// groupOf returns the API group that a package registers its types in.
func (p *Program) groupOf(pkg *types.Package) (group string, isKnown bool) {
	for _, name := range []string{"SchemeGroupVersion", "GroupVersion"} {
		if variable, isVariable := pkg.Scope().Lookup(name).(*types.Var); isVariable {
			if stated, isKnown := p.literalOf(variable); isKnown {
				return stated["Group"], true
			}
		}
	}
	if name, isConstant := pkg.Scope().Lookup("GroupName").(*types.Const); isConstant && name.Val().Kind() == constant.String {
		return constant.StringVal(name.Val()), true
	}
	return "", false
}

// names holds the fields of a GroupVersionKind, a GroupVersionResource or a TypeMeta.
type names map[string]string

// literalOf reads a package's variable that starts as a struct of constant strings.
func (p *Program) literalOf(variable *types.Var) (_ names, isKnown bool) {
	pkg := p.all[variable.Pkg().Path()]
	if pkg == nil || pkg.TypesInfo == nil {
		return nil, false
	}
	for _, initializer := range pkg.TypesInfo.InitOrder {
		if len(initializer.Lhs) == 1 && initializer.Lhs[0] == variable {
			return p.evaluate(initializer.Rhs, pkg.TypesInfo)
		}
	}
	return nil, false
}

func (p *Program) evaluate(expr ast.Expr, info *types.Info) (_ names, isKnown bool) {
	text := func(expr ast.Expr) (string, bool) {
		value := info.Types[expr].Value
		if value == nil || value.Kind() != constant.String {
			return "", false
		}
		return constant.StringVal(value), true
	}
	switch expr := expr.(type) {
	case *ast.SelectorExpr:
		return p.evaluate(expr.Sel, info)
	case *ast.Ident:
		if variable, isVariable := info.Uses[expr].(*types.Var); isVariable && variable.Pkg() != nil {
			return p.literalOf(variable)
		}
	case *ast.CallExpr:
		if method, isMethod := expr.Fun.(*ast.SelectorExpr); isMethod && len(expr.Args) == 1 && strings.HasPrefix(method.Sel.Name, "With") {
			stated, isKnown := p.evaluate(method.X, info)
			if value, isText := text(expr.Args[0]); isKnown && isText {
				stated[strings.TrimPrefix(method.Sel.Name, "With")] = value
				return stated, true
			}
		}
	case *ast.CompositeLit:
		stated := names{}
		for _, element := range expr.Elts {
			pair, isPair := element.(*ast.KeyValueExpr)
			if !isPair {
				return nil, false
			}
			value, isText := text(pair.Value)
			if key := types.ExprString(pair.Key); isText || key == "Version" {
				stated[key] = value
			} else {
				return nil, false
			}
		}
		return stated, true
	}
	return nil, false
}
