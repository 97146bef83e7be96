package importer

import (
	"cmp"
	"errors"
	"go/ast"
	"go/format"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// declaration is the Go of one type, with its markers, constants and methods. A new one is parsed just as
// one from the disk is, so both say what crdsmith generate will read in them.
type declaration struct {
	name, text string
	// kind is the name in the CRD, if the type is a kind.
	kind string
	// description is what the type's comment gives its schema.
	description string
	// mentions holds the types, functions and packages that the text names.
	mentions sets.Set[string]
	// fields are a struct's by their JSON names, and constants an enum's names by their values.
	fields    map[string]declaredField
	constants map[string]string
}

// newDeclaration formats and parses the text of one declaration.
func newDeclaration(text string) (*declaration, error) {
	formatted, err := format.Source([]byte("package p\n\n" + text))
	if err != nil {
		return nil, err
	}
	all, _, err := parseDeclarations("", string(formatted))
	if err != nil {
		return nil, err
	}
	return all[0], nil
}

// importedMarker matches the line that makes a type a kind, with the kind's name if that is not the type's.
var importedMarker = regexp.MustCompile(`(?m)^// \+` + markers.Imported.Name + `(?::.*"names":\{"kind":"([^"]+)")?`)

// parseDeclarations cuts a file up. Each type starts a declaration, which goes on to the next type.
func parseDeclarations(path, text string) ([]*declaration, token.Position, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, path, text, parser.ParseComments|parser.SkipObjectResolution)
	if list, hasFailed := errors.AsType[scanner.ErrorList](err); hasFailed {
		return nil, list[0].Pos, errors.New(list[0].Msg)
	}
	var all []*declaration
	start, end := 0, fset.Position(file.Name.End()).Offset
	for _, decl := range file.Decls {
		if group, isGroup := decl.(*ast.GenDecl); isGroup && group.Tok == token.TYPE && len(group.Specs) > 0 {
			all, start = append(all, declarationOf(group)), end
		}
		end = fset.Position(decl.End()).Offset
		if len(all) > 0 {
			all[len(all)-1].add(decl, strings.TrimSpace(text[start:end]))
		}
	}
	for _, d := range all {
		if match := importedMarker.FindStringSubmatch(d.text); match != nil {
			d.kind = cmp.Or(match[1], d.name)
		}
	}
	return all, token.Position{}, nil
}

func declarationOf(group *ast.GenDecl) *declaration {
	spec := group.Specs[0].(*ast.TypeSpec)
	d := &declaration{name: spec.Name.Name, description: load.DescriptionIn(group.Doc), mentions: sets.New[string](), constants: map[string]string{}}
	if literal, isStruct := spec.Type.(*ast.StructType); isStruct {
		d.fields = fieldsOf(literal)
	}
	return d
}

// add takes in the type itself, or what follows it.
func (d *declaration) add(decl ast.Decl, textSoFar string) {
	d.text = textSoFar
	var visit func(node ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Field:
			ast.Inspect(node.Type, visit)
			return false
		case *ast.SelectorExpr:
			ast.Inspect(node.X, visit)
			return false
		case *ast.ValueSpec:
			d.addConstant(node)
		case *ast.Ident:
			d.mentions.Insert(node.Name)
		}
		return true
	}
	ast.Inspect(decl, visit)
}

func (d *declaration) addConstant(spec *ast.ValueSpec) {
	for _, value := range spec.Values {
		if literal, isLiteral := value.(*ast.BasicLit); isLiteral {
			text, _ := strconv.Unquote(literal.Value) // The parser has checked the literal.
			d.constants[text] = spec.Names[0].Name
		}
	}
}
