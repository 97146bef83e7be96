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
func ParseJSONTag(tag string) JSONTag {
	value, present := reflect.StructTag(tag).Lookup("json")
	parts := strings.Split(value, ",")
	return JSONTag{Present: present, Name: parts[0], Options: parts[1:]}
}

// Has reports whether the tag has an option such as omitempty.
func (t JSONTag) Has(option string) bool { return slices.Contains(t.Options, option) }

// Omitted reports whether the field is left out of the schema.
func (t JSONTag) Omitted() bool { return !t.Present || t.Name == "-" && len(t.Options) == 0 }

func jsonTagOf(field *ast.Field) JSONTag {
	if field.Tag == nil {
		return JSONTag{}
	}
	// The parser has checked the literal.
	tag, _ := strconv.Unquote(field.Tag.Value)
	return ParseJSONTag(tag)
}
