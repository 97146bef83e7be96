package load

import (
	"go/ast"
	"go/token"
	"go/types"
)

// MetaV1 is the package of TypeMeta and ObjectMeta.
const MetaV1 = "k8s.io/apimachinery/pkg/apis/meta/v1"

// Type is a type declaration.
type Type struct {
	Package *Package
	Name    string
	Pos     token.Position
	Spec    *ast.TypeSpec
	File    *ast.File
	Markers Markers
	// Fields is empty unless the declaration is a struct literal.
	Fields []*Field
}

// Go returns the declared type, or the invalid type if the package is not checked.
func (t *Type) Go() types.Type { return t.Package.TypeOf(t.Spec.Name) }

// Is reports whether t is the named type of the given package.
func (t *Type) Is(path, name string) bool {
	return t != nil && t.Package.Path == path && t.Name == name
}

// Embeds returns the field by which t itself embeds a type of meta/v1, or nil.
func (t *Type) Embeds(name string) *Field {
	for _, field := range t.Fields {
		if field.Embedded && IsNamed(field.Go(), MetaV1, name) {
			return field
		}
	}
	return nil
}

// Field is a field of a declared struct.
type Field struct {
	Owner    *Type
	Name     string // the type's name if embedded
	Embedded bool
	Pos      token.Position
	Node     *ast.Field
	Markers  Markers
	JSON     JSONTag
}

// Go returns the field's type, or the invalid type if the package is not checked.
func (f *Field) Go() types.Type { return f.Owner.Package.TypeOf(f.Node.Type) }

// IsAlias reports whether the declaration has an equals sign.
func (t *Type) IsAlias() bool { return t.Spec.Assign.IsValid() }

// IsKind is controller-gen's test: the type embeds TypeMeta and ObjectMeta. A generic type is no kind.
func (t *Type) IsKind() bool {
	return t.Package.Checked() && t.Spec.TypeParams == nil && t.Embeds("TypeMeta") != nil && t.Embeds("ObjectMeta") != nil
}

// IsExported reports whether other packages can name the field.
func (f *Field) IsExported() bool { return token.IsExported(f.Name) }
