package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/wire"
)

// declare gives a struct or enum its declaration, after those of the types inside it.
func (p *goPackage) declare(s *shape) error {
	switch {
	case s.declared != nil:
		return nil
	case s.sameAs != nil:
		err := p.declare(s.sameAs)
		s.declared = s.sameAs.declared
		return err
	}
	for _, child := range s.children {
		if err := p.declare(child); err != nil {
			return err
		}
	}
	if !s.isDeclared() {
		return nil
	}
	// A kind that stays from an earlier import may hold another type of this name.
	for number, name := 2, s.typeName; ; number++ {
		d, err := newDeclaration(p.textOf(s, name))
		if err != nil {
			return err
		}
		if other := cmp.Or(p.declarations[name], d); other.text == d.text {
			p.declarations[name], s.declared = other, other
			p.taken.add(name)
			return nil
		}
		for name = s.typeName + strconv.Itoa(number); p.taken.has(name) && p.declarations[name] == nil; name += "X" {
		}
	}
}

func (p *goPackage) textOf(s *shape, name string) string {
	if s.form == enum {
		return p.enumText(s, name)
	}
	return commentFor(s.comment).text + p.structText(s, name, "", newNames(structNames...))
}

// enumText keeps the markers apart from the comment, since gofmt rewrites the quotes in a type's comment.
func (p *goPackage) enumText(s *shape, name string) string {
	var text strings.Builder
	if lines, _ := p.markersFor(props{Type: "string"}, &props{Type: "string", Enum: s.schema.Enum}, ""); len(lines) > 0 {
		text.WriteString(commentLines(lines) + "\n")
	}
	fmt.Fprintf(&text, "%stype %s string\n\n// The values of %[2]s.\nconst (\n", commentFor(s.comment).text, name)
	for _, value := range enumValues(s.schema) {
		fmt.Fprintf(&text, "%s %s = %q\n", p.constantName(name, value), name, value)
	}
	return text.String() + ")\n"
}

func (p *goPackage) constantName(typeName, value string) string {
	for _, d := range []*declaration{p.declarations[typeName], p.previous.declarations[typeName]} {
		if d != nil && d.constants[value] != "" {
			return d.constants[value]
		}
	}
	word := cmp.Or(capitalized(value), capitalized(symbolWords.Replace(value)), "Empty")
	return p.taken.claim(typeName+word, typeName+word+"Value")
}

// symbolWords name the values that have no letters or digits, such as <=.
var symbolWords = strings.NewReplacer(
	"<", "Less", ">", "Greater", "=", "Equal", "!", "Not", "~", "Tilde", "*", "Star", "+", "Plus", "-", "Minus", "/", "Slash", ".", "Dot",
)

// structNames are the methods and fields that a struct, or its apply builder, has beside those of its schema.
var structNames = []string{
	"DeepCopy", "DeepCopyInto", "MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText", "IsZero", "IsApplyConfiguration", wire.ExtraField,
}

func (p *goPackage) structText(s *shape, name, embedded string, taken names) string {
	parts := slices.DeleteFunc([]string{embedded}, func(part string) bool { return part == "" })
	goNames := nameFields(s, taken)
	for _, field := range s.children {
		parts = append(parts, p.fieldText(field, goNames[field]))
	}
	methods := ""
	if s.needsExtra() {
		parts, methods = append(parts, extraField), s.extraMethods(name)
	}
	// gofmt would take a comment at the start of a line for a type's, and rewrite its quotes and lists.
	body := strings.ReplaceAll("\n"+strings.Join(parts, "\n"), "\n", "\n\t")
	return fmt.Sprintf("type %s struct {%s}\n%s", name, body, methods)
}

// nameFields lets each field keep the name that it has had. A builder has the method WithSize for a field Size,
// so no other field may be called that.
func nameFields(s *shape, taken names) map[*shape]string {
	goNames := map[*shape]string{}
	isTaken := func(name string) bool {
		return taken.has(name) || taken.has("With"+name)
	}
	for _, isOld := range []bool{true, false} {
		for _, field := range s.children {
			if before := s.fieldBefore(field.name).goName; isOld == (before != "") {
				goNames[field] = numbered(cmp.Or(before, identifier(field.name)), isTaken)
				taken.add(goNames[field], "With"+goNames[field])
			}
		}
	}
	return goNames
}

// fieldText returns a field with its comment, and with the markers that make its schema the original one.
func (p *goPackage) fieldText(s *shape, goName string) string {
	comment := commentFor(s.schema.Description)
	given := s.given()
	given.Description = cmp.Or(comment.description, given.Description)
	lines, tag := p.allMarkers(given, s), s.name
	switch {
	case !s.isRequired():
		lines, tag = append([]string{"+optional"}, lines...), tag+","+s.omitOption()
	case s.canBeUnsetInGo():
		lines, tag = append([]string{"+required"}, lines...), tag+","+s.omitOption()
	}
	return fmt.Sprintf("%s%s%s %s `json:%q`\n", comment.text, commentLines(lines), goName, s.spelling(), tag)
}

// spelling returns the Go type of a field or element.
func (s *shape) spelling() string {
	pointer := ""
	if s.needsPointer() {
		pointer = "*"
	}
	switch s.form {
	case list:
		return "[]" + s.children[0].spelling()
	case dictionary:
		return "map[string]" + s.children[0].spelling()
	case existing:
		return pointer + s.goType.spelling
	}
	return pointer + s.declared.name
}

// given returns the schema that the shape's Go type gives by itself.
func (s *shape) given() props {
	switch s.form {
	case list:
		return withElement(props{Type: "array"}, s.children[0].given())
	case dictionary:
		return withElement(props{Type: "object"}, s.children[0].given())
	case existing:
		return s.goType.gives
	case enum:
		given := props{Type: "string", Description: s.declared.description}
		if strings.HasPrefix(s.declared.text, "// "+enumMarker) {
			given.Enum = cmp.Or(s.sameAs, s).schema.Enum
		}
		return given
	}
	given := s.givenByFields()
	given.Description = s.declared.description
	return given
}

// givenByFields takes the schemas of a struct's fields from the original, since their own markers see to those.
func (s *shape) givenByFields() props {
	given := props{Type: "object", Properties: s.schema.Properties}
	if len(s.children) < len(given.Properties) {
		given.Properties = maps.Clone(given.Properties)
		maps.DeleteFunc(given.Properties, func(name string, _ props) bool { return !fitsInTag(name) })
	}
	for _, field := range s.children {
		if field.isRequired() {
			given.Required = append(given.Required, field.name)
		}
	}
	return given
}
