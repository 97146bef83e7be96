package importer

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

type props = apiextensionsv1.JSONSchemaProps

// form is the sort of Go type that holds a node's values.
type form int

const (
	// existing is a type that the import does not declare, such as string or corev1.PodSpec.
	existing form = iota
	enum
	structure
	list
	dictionary
)

// shape is one node of a schema, as Go will hold it.
type shape struct {
	schema *props
	parent *shape
	// name is the JSON name, schema.Element, or for the root the kind's.
	name string
	form form

	// goType is that of an existing form.
	goType goType
	// children are a structure's fields by name, or the one element of a list or dictionary.
	children []*shape
	// keepsUnknown says that the server stores fields of a structure which are not among its children.
	keepsUnknown bool
	// isOptionalElsewhere says that a field is required, but that another version of the CRD can do without it.
	isOptionalElsewhere bool
	// wasOptional says that an object from the time of the last import can lack a field.
	wasOptional bool
	// hasStatusSubresource is set only on a root.
	hasStatusSubresource bool
	// digest is the same for two structures or enums that could be one type.
	digest [sha256.Size]byte

	// before is the declaration that the last import gave this place, or nil.
	before *declaration
	// typeName is the name that a structure or enum is to get. With sameAs, it has that shape's declaration.
	typeName string
	sameAs   *shape
	// comment is the description for the type's own comment.
	comment  string
	declared *declaration
}

// path names the place as import-names does, as in Gateway.spec.listeners[*].
func (s *shape) path() string {
	switch {
	case s.parent == nil:
		return s.name
	case s.isElement():
		return s.parent.path() + schema.Element
	}
	return s.parent.path() + "." + s.name
}

func (s *shape) isElement() bool { return s.parent != nil && s.parent.form != structure }

func (s *shape) isRequired() bool { return slices.Contains(s.parent.schema.Required, s.name) }

// isDeclared reports whether the import declares a type for the shape.
func (s *shape) isDeclared() bool { return s.form == structure || s.form == enum }

// identityFields are held by the TypeMeta and ObjectMeta that a kind embeds.
var identityFields = []string{"apiVersion", "kind", "metadata"}

func (p *goPackage) rootShape(k *kind) *shape {
	root := &shape{schema: unpack(k.version), name: k.crd.Spec.Names.Kind, typeName: k.goName}
	root.hasStatusSubresource = k.hasStatusSubresource()
	root.before = p.previous.kinds()[root.name]
	p.addFields(root, p.counterpartsOf(k, root.before))
	return root
}

// addChild gives a node its shape. typeBefore is the name of the type that the last import had at its field.
func (p *goPackage) addChild(parent *shape, name string, node *props, typeBefore string, others counterparts) *shape {
	s := &shape{schema: node, parent: parent, name: name}
	parent.children = append(parent.children, s)
	before := p.previous.declarations[typeBefore]
	switch values := node.AdditionalProperties; {
	case name == "metadata" && parent.form == structure && parent.schema.XEmbeddedResource:
		s.goType = p.known.objectMeta
	case node.Type == "array" && node.Items != nil && node.Items.Schema != nil:
		s.form = list
		p.addChild(s, schema.Element, node.Items.Schema, typeBefore, others.ofElement())
	case node.Type == "object" && len(node.Properties) == 0 && values != nil && values.Schema != nil && !node.XEmbeddedResource:
		s.form = dictionary
		p.addChild(s, schema.Element, values.Schema, typeBefore, others.ofElement())
	case node.Type == "object" && (len(node.Properties) > 0 || !s.allowsUnknown()):
		// A struct that has a name keeps it, even where one of Kubernetes' types would do.
		if known, isKnown := p.known.match(s); isKnown && before == nil && !p.chosen.reaches(s) {
			s.goType = known
			return s
		}
		s.before = before
		p.addFields(s, others)
	case enumValues(node) != nil:
		s.form, s.before = enum, before
		s.digest = sha256.Sum256(fmt.Appendf(nil, "%q", enumValues(node)))
	default:
		s.goType = plainType(node)
	}
	return s
}

func (p *goPackage) addFields(s *shape, others counterparts) {
	s.form, s.keepsUnknown = structure, s.allowsUnknown()
	for _, name := range slices.Sorted(maps.Keys(s.schema.Properties)) {
		switch {
		case s.parent == nil && slices.Contains(identityFields, name):
		case fitsInTag(name):
			field := p.addChild(s, name, new(s.schema.Properties[name]), s.fieldBefore(name).typeName, others.ofField(name))
			field.isOptionalElsewhere = !field.mayBeLeftOut() && others.canLack(name)
			field.wasOptional = others.couldLack(name)
		default:
			s.keepsUnknown = true
		}
	}
	content := sha256.New()
	_, _ = fmt.Fprint(content, s.keepsUnknown) // A hash takes all.
	// A kind's spec and status are its own, even if another object has the same fields.
	if s.isSpecOrStatus() {
		_, _ = fmt.Fprint(content, s.path())
	}
	for _, child := range s.children {
		child.describeUse(content)
	}
	content.Sum(s.digest[:0])
}

// fieldBefore returns what the last import has made of one of a structure's fields. It may be zero.
func (s *shape) fieldBefore(name string) declaredField {
	if s.before == nil {
		return declaredField{}
	}
	return s.before.fields[name]
}

// describeUse writes all that a field's line and markers depend on.
func (s *shape) describeUse(to io.Writer) {
	own := *s.schema
	switch s.form {
	case list, dictionary:
		own = withElement(own, props{})
	case structure:
		own.Required, own.Properties = slices.Sorted(slices.Values(own.Required)), maps.Clone(own.Properties)
		maps.DeleteFunc(own.Properties, func(name string, _ props) bool { return fitsInTag(name) })
	}
	keywords, _ := json.Marshal(own) // It has come from JSON.
	_, _ = fmt.Fprint(to, s.isRequired(), s.isOptionalElsewhere, s.needsValue() && s.needsPointer())
	_, _ = fmt.Fprintf(to, "%q %d %q %x %s\n", s.name, s.form, s.goType.spelling, s.digest, keywords)
	if !s.isDeclared() && len(s.children) > 0 {
		s.children[0].describeUse(to)
	}
}

// allowsUnknown reports whether the server stores fields of an object that its schema does not name.
func (s *shape) allowsUnknown() bool {
	values := s.schema.AdditionalProperties
	isInherited := s.parent != nil && s.parent.form == list && s.parent.allowsUnknown()
	return preservesUnknown(s.schema) || s.schema.XEmbeddedResource || values != nil && values.Allows || isInherited
}

func preservesUnknown(node *props) bool {
	return node.XPreserveUnknownFields != nil && *node.XPreserveUnknownFields
}

// fitsInTag reports whether encoding/json takes a name from a struct tag.
func fitsInTag(name string) bool {
	isRefused := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
	}
	// The last two would be read as something else than a name, by encoding/json or by a path.
	return name != "" && !strings.ContainsFunc(name, isRefused) && name != "-" && name != schema.Element
}

// enumValues returns the values of a string's enum. It returns nil if there is no enum, or if a value is no string.
func enumValues(node *props) []string {
	var values []string
	for _, raw := range node.Enum {
		var value string
		if node.Type != "string" || json.Unmarshal(raw.Raw, &value) != nil && len(raw.Raw) > 0 {
			return nil
		}
		// A null has no bytes, and needs no constant.
		if len(raw.Raw) > 0 && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}
