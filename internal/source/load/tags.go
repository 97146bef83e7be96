package load

import (
	"go/ast"
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/markers"
)

// controller-gen gives a declaration two comments: the one directly above it, and the one before
// that. Any other comment between declarations goes to the package. code-generator's tools differ
// from tag to tag, and this file holds its tags to their own tool's rule.
//
//	+genclient and its kin, +resourceName       either comment of a type, as controller-gen
//	+k8s:deepcopy-gen and its kin               the same
//	+k8s:conversion-gen:explicit-from           the same
//	+k8s:conversion-gen=false                   only the one directly above a type or field
//	+k8s:openapi-gen, +default                  the same; their generators see to types and defaults
//	+k8s:defaulter-gen=true and =false          only the one before that; the generator sees to it
//	+k8s:conversion-fn, defaulter-gen=covers    only the one directly above a function
//	a package's tags                            any comment in doc.go

// TagPlace says what a line with one of code-generator's tags is about, where its value decides that.
type TagPlace int

// The places. AsDefined means that the value has no say.
const (
	AsDefined TagPlace = iota
	OfPackage
	OfType
	OfTypeOrField
	OfFunction
)

// ConversionFnTag stands on a hand-written conversion function.
const ConversionFnTag = "k8s:conversion-fn"

// TagPlace returns what the line is about.
func (m *Marker) TagPlace() TagPlace {
	name, value, _ := strings.Cut(strings.TrimPrefix(m.Text, "+"), "=")
	value = strings.TrimSpace(value)
	switch {
	case name == markers.ConversionGen.Name && value == "false":
		return OfTypeOrField
	case name == markers.DefaulterGen.Name && (value == "true" || value == "false"):
		return OfType
	case name == markers.DefaulterGen.Name && value == "covers", name == ConversionFnTag:
		return OfFunction
	case name == markers.ConversionGen.Name, name == markers.DefaulterGen.Name:
		return OfPackage
	}
	return AsDefined
}

// ownerOfTag takes the node that controller-gen gives a line to. It returns the node that the
// line counts for, or nil.
func (prog *Program) ownerOfTag(m *Marker, node ast.Node) ast.Node {
	_, isPackage := node.(*ast.File)
	_, isField := node.(*ast.Field)
	isInDocFile := filepath.Base(m.Pos.Filename) == "doc.go"
	counts := true
	switch place := m.TagPlace(); {
	case place == OfFunction:
		// FunctionTag reads it.
		counts = false
	case place == OfPackage && isInDocFile:
		return m.File
	case place == OfPackage:
		counts = isPackage
	case place != AsDefined && isPackage:
		// A line that has drifted away from its type must not turn the whole package off.
		counts = isInDocFile || m.Comment.Pos() < m.File.Package
	case place == OfTypeOrField, isField && strings.HasPrefix(m.Text, "+"+markers.OpenAPIGen.Name+"="):
		counts = prog.IsDirectlyAbove(m, node)
	}
	if !counts {
		return nil
	}
	return node
}

// IsDirectlyAbove reports whether a line is in the comment that ends on the line before a node.
func (prog *Program) IsDirectlyAbove(m *Marker, node ast.Node) bool {
	return prog.Position(m.Group.End()).Line+1 == prog.Position(node.Pos()).Line
}
