package load

import (
	"go/ast"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// JSONTag is a field's json tag.
type JSONTag struct {
	Present bool
	Name    string
	Options []string
}

// ParseJSONTag reads the json key of a struct tag.
func ParseJSONTag(tag string) JSONTag { return parseTag(tag, "json") }

func parseTag(tag, key string) JSONTag {
	value, present := reflect.StructTag(tag).Lookup(key)
	parts := strings.Split(value, ",")
	return JSONTag{Present: present, Name: parts[0], Options: parts[1:]}
}

// Has reports whether the tag has an option such as omitempty.
func (t JSONTag) Has(option string) bool { return slices.Contains(t.Options, option) }

// Omitted reports whether the field is left out of the schema.
func (t JSONTag) Omitted() bool { return !t.Present || t.Name == "-" && len(t.Options) == 0 }

// YAMLTag returns the field's yaml tag, which has the same syntax.
func (f *Field) YAMLTag() JSONTag { return tagOf(f.Node, "yaml") }

func jsonTagOf(field *ast.Field) JSONTag { return tagOf(field, "json") }

func tagOf(field *ast.Field, key string) JSONTag {
	if field == nil || field.Tag == nil {
		return JSONTag{}
	}
	// The parser has checked the literal.
	tag, _ := strconv.Unquote(field.Tag.Value)
	return parseTag(tag, key)
}
