package lint

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var unlistedConstant = rule{
	Rule: mistake("unlisted-constant", diag.Warning,
		"An exported constant of a type is not in that type's enum, so the server refuses it."),
	node: func(r reporter, n *schema.Node) {
		for _, t := range n.Types {
			m := t.Markers.Last(markers.Enum, markers.ConstantsEnum)
			// A feature gate takes the values of a union's members out.
			isFinal := !n.IsOverridden("enum") && (n.Parent == nil || len(n.Parent.Removed) == 0)
			if m != nil && t.Package.Owned && isFinal && !n.HasOwnCodec() {
				checkConstants(r, t, m, n.Schema.Enum)
			}
		}
	},
}

func checkConstants(r reporter, t *load.Type, m *load.Marker, final []apiextensionsv1.JSON) {
	listed, fix := sortedJSON(final), "write each as Name Type = \"value\", or list the values in +kubebuilder:validation:Enum"
	if stated, listsValues := m.Value.(crdmarkers.Enum); listsValues {
		listed, fix = sortedJSON(stated), "add the values to it"
	}
	var missing []string
	for _, c := range constantsOf(t) {
		value := constantJSON(c)
		// +k8s:enum lists only literals, and the value of another package's constant is not loaded.
		if value == "" && c.Exported() && m.Def == markers.ConstantsEnum {
			missing = append(missing, c.Name())
		}
		// A zero value is how Go says that the field is unset.
		if c.Exported() && !slices.Contains([]string{"", `""`, "0"}, value) && !slices.Contains(listed, value) {
			missing = append(missing, c.Name()+" = "+value)
		}
	}
	if len(missing) > 0 {
		r.reportf(m.Pos, "the enum of %s lacks %s, which the server refuses; %s", t.Name, strings.Join(missing, ", "), fix)
	}
}

// constantJSON returns "" for a constant whose value is not known, or no string or integer.
func constantJSON(c *types.Const) string {
	switch c.Val().Kind() {
	case constant.String:
		return sortedJSON([]string{constant.StringVal(c.Val())})[0]
	case constant.Int:
		return c.Val().ExactString()
	}
	return ""
}

// constantsOf returns a type's constants in its own package. They include one that has
// lost its type by a common slip: const ( PhaseA Phase = "A"; PhaseB = "B" ).
func constantsOf(t *load.Type) []*types.Const {
	var found []*types.Const
	for _, file := range t.Package.Loaded.Syntax {
		for _, decl := range file.Decls {
			followsOne := false
			for _, c := range constantsIn(t.Package, decl) {
				hasSlipped := followsOne && c.Type() == types.Typ[types.UntypedString] && strings.HasPrefix(c.Name(), t.Name)
				followsOne = !t.IsAlias() && (c.Type() == t.Go() || hasSlipped)
				if followsOne && !isDeprecated(decl, c) {
					found = append(found, c)
				}
			}
		}
	}
	return found
}

func constantSpecs(decl ast.Decl) []ast.Spec {
	if group, isGroup := decl.(*ast.GenDecl); isGroup && group.Tok == token.CONST {
		return group.Specs
	}
	return nil
}

func constantsIn(p *load.Package, decl ast.Decl) []*types.Const {
	var all []*types.Const
	for _, spec := range constantSpecs(decl) {
		for _, name := range spec.(*ast.ValueSpec).Names {
			if c, isConstant := p.Loaded.TypesInfo.Defs[name].(*types.Const); isConstant {
				all = append(all, c)
			}
		}
	}
	return all
}

func isDeprecated(decl ast.Decl, c *types.Const) bool {
	return slices.ContainsFunc(constantSpecs(decl), func(spec ast.Spec) bool {
		doc := cmp.Or(spec.(*ast.ValueSpec).Doc, decl.(*ast.GenDecl).Doc)
		return spec.Pos() <= c.Pos() && c.Pos() < spec.End() && strings.Contains(doc.Text(), "Deprecated:")
	})
}
