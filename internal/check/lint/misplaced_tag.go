package lint

import (
	"go/ast"
	"slices"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// generatorTags are those of the generators that stand in for kube_codegen.sh. While such a
// generator is off, its tags are another tool's business.
var generatorTags = []*markers.Definition{
	markers.ConversionGen, markers.ConversionTypes, markers.ConversionFrom,
	markers.DefaulterGen, markers.DefaulterInput, markers.RegisterGen,
	markers.OpenAPIGen, markers.OpenAPIModelPackage,
}

// checkTagPlace is checkPlace for a line with one of generatorTags, or with a function's tag.
// It reports whether the line is such a one.
func checkTagPlace(r reporter, s source, m *load.Marker) (isTag bool) {
	definition, place := s.vocabulary().Find(m.Text), m.TagPlace()
	if definition == nil && place == load.OfFunction {
		// +k8s:conversion-fn has no definition of its own.
		definition = markers.ConversionGen
	}
	if !slices.Contains(generatorTags, definition) {
		return false
	}
	if s.Reads(definition) && (place != load.OfFunction || !isAboveFunction(m)) {
		reportNoEffect(r, m.Pos, m.Text, describeTagPlace(s, m, definition))
	}
	return true
}

func describeTagPlace(s source, m *load.Marker, definition *markers.Definition) string {
	here := describePlace(s, m)
	switch m.TagPlace() {
	case load.OfPackage:
		return "outside the package's comments; move it above the package clause, or write " + valuesOnType(definition)
	case load.OfType:
		return here + "; move it above the doc comment of a type, with a blank line after it"
	case load.OfTypeOrField:
		return here + "; move it directly above a type or a field"
	case load.OfFunction:
		return here + "; move it directly above the func"
	}
	return here + "; " + describeRightPlace(definition)
}

func valuesOnType(definition *markers.Definition) string {
	if definition == markers.ConversionGen {
		return "=false to leave a type or field out"
	}
	return "=true or =false for a type"
}

func isAboveFunction(m *load.Marker) bool {
	return slices.ContainsFunc(m.File.Decls, func(decl ast.Decl) bool {
		function, isFunction := decl.(*ast.FuncDecl)
		return isFunction && function.Doc == m.Group
	})
}
