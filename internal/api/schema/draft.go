package schema

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// draft is the schema of a type or field before its parts are merged.
//
// Several declarations have a say in one node of a CRD. Take
//
//	// +kubebuilder:validation:MaxLength=10
//	Name Label `json:"name"`
//
// where the type Label has a Pattern. The field's draft states the length, and names the draft of
// Label, which states the type and the pattern. merge makes one schema of the two. Its rules are
// controller-gen's, down to the order of allOf, since the bytes must be the same.
//
// A draft does not change once it is complete, and all uses of a type share the type's draft.
type draft struct {
	// keywords holds all that the draft states itself, except the schemas of its children.
	keywords props
	// named is the draft of the declared type that this one is a use of, or nil.
	named *draft
	// parts are merged in after the keywords. They are inlined structs, or keywords that are in conflict.
	parts []*draft
	// fields are a struct's, by their JSON names. items are a list's, and values a map's.
	fields        map[string]*draft
	items, values *draft

	// origin is the Go that the draft comes from. This node and its children have no Parent or Schema.
	origin   Node
	problems []problem
	// size counts the nodes that it stands for, up to just over load.MaxNodes.
	size int
	// hasCycle says that a type in the draft holds itself. The draft then depends on where the walk has started.
	hasCycle bool
	// merged is set for a struct's field, so that all uses of the struct share the result.
	merged *merged
}

// merged is the schema that a draft comes to.
type merged struct {
	schema props
	// children holds the fields by their JSON names, and items or values under Element.
	children map[string]*merged
	// conflict holds two types that parts of one node state, here or below.
	conflict []string
}

// count adds the size and the cycles of a part or a child to this draft.
func (d *draft) count(inner *draft) {
	d.size = min(d.size+inner.size, load.MaxNodes+1)
	d.hasCycle = d.hasCycle || inner.hasCycle
}

// opened returns a copy to merge into. A use of a named type becomes two parts: first the type, and then the use.
func (d *draft) opened() *draft {
	own := &draft{keywords: d.keywords, parts: slices.Clone(d.parts), fields: maps.Clone(d.fields), items: d.items, values: d.values}
	if d.named == nil {
		return own
	}
	return &draft{keywords: d.documentation(), parts: []*draft{d.named, own}}
}

// documentation returns the keywords that are only for people. They do not merge: the outermost one counts.
func (d *draft) documentation() props {
	var inner props
	if d.named != nil {
		inner = d.named.documentation()
	}
	return props{
		Description:  cmp.Or(d.keywords.Description, inner.Description),
		Title:        cmp.Or(d.keywords.Title, inner.Title),
		Example:      cmp.Or(d.keywords.Example, inner.Example),
		ExternalDocs: cmp.Or(d.keywords.ExternalDocs, inner.ExternalDocs),
	}
}

func (d *draft) merge() *merged {
	if d.merged != nil {
		return d.merged
	}
	result, whole := &merged{children: map[string]*merged{}}, d.opened()
	parts := whole.parts
	whole.parts = nil
	for _, part := range parts {
		result.absorb(whole, part)
	}

	result.schema = whole.keywords
	child := func(name string, d *draft) *props {
		inner := d.merge()
		result.children[name] = inner
		result.noteConflict(inner.conflict)
		return &inner.schema
	}
	// The parts that are left are in conflict, and so each must hold.
	for _, part := range whole.parts {
		result.schema.AllOf = append(result.schema.AllOf, part.merge().schema)
	}
	if len(whole.fields) > 0 {
		result.schema.Properties = make(map[string]props, len(whole.fields))
	}
	for _, name := range slices.Sorted(maps.Keys(whole.fields)) {
		result.schema.Properties[name] = *child(name, whole.fields[name])
	}
	if whole.items != nil {
		result.schema.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: child(Element, whole.items)}
	}
	if whole.values != nil {
		result.schema.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: child(Element, whole.values)}
	}
	return result
}

func (m *merged) noteConflict(types []string) {
	if m.conflict == nil {
		m.conflict = types
	}
}

// absorb merges a part into an opened draft, the part's own parts first.
func (m *merged) absorb(whole, part *draft) {
	part = part.opened()
	for _, inner := range part.parts {
		m.absorb(whole, inner)
	}
	if a, b := whole.keywords.Type, part.keywords.Type; a != "" && b != "" && a != b {
		m.noteConflict([]string{a, b})
	}

	earlier, later := &draft{}, &draft{}
	hasConflict := mergeKeywords(&whole.keywords, part.keywords, &earlier.keywords, &later.keywords)
	if whole.items != nil && part.items != nil {
		hasConflict, earlier.items, later.items, whole.items = true, whole.items, part.items, nil
	} else {
		whole.items = cmp.Or(whole.items, part.items)
	}
	if hasConflict {
		whole.parts = append(whole.parts, earlier, later)
	}

	whole.values = m.joined(whole.values, part.values)
	if whole.fields == nil {
		whole.fields = part.fields
		return
	}
	for name, field := range part.fields {
		whole.fields[name] = m.joined(whole.fields[name], field)
	}
}

// joined returns one draft for a child that two parts may both have.
func (m *merged) joined(earlier, later *draft) *draft {
	if earlier == nil || later == nil {
		return cmp.Or(earlier, later)
	}
	both := earlier.opened()
	m.absorb(both, later)
	return both
}

// mergeKeywords adds the keywords of a part to those of the whole. If both have a keyword that
// must hold twice, such as a maximum, the two values move to earlier and later.
func mergeKeywords(whole *props, part props, earlier, later *props) (hasConflict bool) {
	whole.Type = cmp.Or(whole.Type, part.Type)
	whole.XValidations = slices.Concat(part.XValidations, whole.XValidations)
	whole.Required = slices.Compact(slices.Sorted(slices.Values(slices.Concat(whole.Required, part.Required))))
	if len(whole.Enum) == 0 {
		whole.Enum = part.Enum
	}

	ofWhole, ofPart := reflect.ValueOf(whole).Elem(), reflect.ValueOf(&part).Elem()
	for i := range ofPart.NumField() {
		own, added := ofWhole.Field(i), ofPart.Field(i)
		if added.IsZero() {
			continue
		}
		switch name := ofPart.Type().Field(i).Name; name {
		case "Type", "XValidations", "Required", "Enum", "Description", "Title", "Example", "ExternalDocs":
		case "XPreserveUnknownFields", "XMapType", "XListType", "XListMapKeys":
			own.Set(added)
		default:
			// Two bounds stay two even if they are equal, except for those on the count of properties.
			isCompared := added.Kind() == reflect.String || added.Kind() == reflect.Bool || strings.HasSuffix(name, "Properties")
			// A struct that is inlined twice has one default, and not two.
			isSameDefault := name == "Default" && own.Equal(added)
			if own.IsZero() || isSameDefault || isCompared && reflect.DeepEqual(own.Interface(), added.Interface()) {
				own.Set(added)
				continue
			}
			hasConflict = true
			reflect.ValueOf(earlier).Elem().Field(i).Set(own)
			reflect.ValueOf(later).Elem().Field(i).Set(added)
			own.SetZero()
		}
	}
	return hasConflict
}

// nodeFor returns the tree of nodes for one use of a merged schema.
func (m *merged) nodeFor(origin *Node, parent *Node) *Node {
	n := new(*origin)
	n.Parent, n.Schema, n.Children = parent, &m.schema, nil
	if n.Name == Element {
		n.Field = parent.Field
	}
	for _, child := range origin.Children {
		if inner := m.children[child.Name]; inner != nil && (child.Name != Element || n.Field != nil) {
			n.Children = append(n.Children, inner.nodeFor(child, n))
		}
	}
	return n
}
