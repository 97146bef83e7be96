package jsonschema

import (
	"go/types"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// goType is a named struct or enum, as one place in a kind uses it.
type goType struct {
	typeID
	description string
	// edits counts the overrides and removed fields in this use.
	edits int
}

type typeID struct {
	importPath, name string
	// spelling tells apart two instances with one name, such as Range[a.Port] and Range[b.Port].
	spelling string
}

// metaType returns a type of meta/v1 whose schema the server knows by itself.
func metaType(name string) *goType {
	return &goType{typeID: typeID{importPath: load.MetaV1, name: name}}
}

// goTypeOf returns the type that a schema is to be named after, or nil. A type whose JSON is not what its
// declaration suggests gives no name: metav1.Time is a struct only in Go.
func goTypeOf(s *props, inGo *schema.Node) *goType {
	if inGo == nil || inGo.Wire == nil {
		return nil
	}
	t := inGo.Wire.Pointee()
	isStruct := t.Kind == wire.Struct && s.Type == "object" && (len(s.Properties) > 0 || !inGo.Opaque)
	isEnum := t.IsScalar() && s.Type != "" && slices.ContainsFunc(s.Enum, isValue)
	if t.Declaration == nil || !isStruct && !isEnum {
		return nil
	}
	found := &goType{
		typeID:      typeID{t.Declaration.Package.Path, t.Name(), types.TypeString(t.Go, nil)},
		description: t.Declaration.Prose(),
	}
	// The server keeps only a few fields of such metadata, and ObjectMeta is the name of the whole.
	if t.Is(load.MetaV1, "ObjectMeta") {
		found.name = "EmbeddedObjectMeta"
	}
	inGo.Walk(func(n *schema.Node) {
		found.edits += len(n.Overrides) + len(n.Removed)
	})
	return found
}

// isValue reports whether JSON is neither empty nor null.
func isValue(value apiextensionsv1.JSON) bool { return len(value.Raw) > 0 && string(value.Raw) != null }
