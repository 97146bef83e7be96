package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/suggest"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// schemaEditor is the value of a custom marker.
type schemaEditor interface {
	EditSchema(schema *apiextensionsv1.JSONSchemaProps) error
}

// applyOverrides goes from the leaves up, so that an outer override wins.
func (b *builder) applyOverrides(root *Node) {
	var merges []merge
	var visit func(n *Node)
	visit = func(n *Node) {
		for _, child := range n.Children {
			visit(child)
		}
		b.applyCustomMarkers(n)
		for _, inlined := range n.Inlined {
			merges = append(merges, b.overrideField(n, inlined.Field)...)
		}
		if n.IsProperty() {
			merges = append(merges, b.overrideField(n, n.Field)...)
		}
	}
	visit(root)
	for _, m := range merges {
		b.uses.recordMerge(m.marker, m.node.atomicAncestor())
	}
}

func (b *builder) applyCustomMarkers(n *Node) {
	if !b.prog.Vocabulary.HasCustom() {
		return
	}
	// The field's come first in the list and must win.
	all := n.Markers()
	for _, ofField := range []bool{false, true} {
		for _, m := range all {
			editor, isCustom := m.Value.(schemaEditor)
			if !isCustom || ofField != (n.IsProperty() && m.Node == n.Field.Node) {
				continue
			}
			n.store()
			if err := editor.EditSchema(n.Schema); err != nil {
				b.report.Addf(diag.InvalidMarker, m.Pos, "%s: %v", m.Text, err)
			}
			n.reload()
		}
	}
}

// reload makes the children follow an edit of their parent's schema.
func (n *Node) reload() {
	n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool {
		schema, found := n.Schema.Properties[child.Name]
		switch {
		case found:
			child.Schema = &schema
		case child.Name == Element && n.Schema.Items != nil && n.Schema.Items.Schema != nil:
			child.Schema = n.Schema.Items.Schema
		case child.Name == Element && n.Schema.AdditionalProperties != nil && n.Schema.AdditionalProperties.Schema != nil:
			child.Schema = n.Schema.AdditionalProperties.Schema
		default:
			return true
		}
		child.reload()
		return false
	})
}

// merge is a node that a marker has opened to several field managers.
type merge struct {
	marker *load.Marker
	node   *Node
}

func (n *Node) atomicAncestor() *Node {
	for n = n.Parent; n != nil; n = n.Parent {
		schema := n.Schema
		if schema.XMapType != nil && *schema.XMapType == "atomic" || schema.Type == "array" && (schema.XListType == nil || *schema.XListType != "map") {
			return n
		}
	}
	return nil
}

// fieldOverrides applies one field's markers and notices where they disagree.
type fieldOverrides struct {
	*builder
	marker *load.Marker
	claims map[setting]claim
	merges []merge
}

type setting struct {
	node *Node
	name string
}

type claim struct {
	marker *load.Marker
	value  string
}

var upstreamSettings = map[string]string{
	"structType": "merge", "mapType": "merge", "listType": "listType", "k8s:listType": "listType", vocab.Validation + "Enum": "enum",
}

func (b *builder) overrideField(n *Node, field *load.Field) []merge {
	own := field.Markers.All(vocab.StructTypeName, vocab.OverrideName)
	if len(own) == 0 {
		return nil
	}
	o := fieldOverrides{builder: b, claims: map[setting]claim{}}
	for _, m := range field.Markers {
		if name, ok := upstreamSettings[m.Name]; ok {
			o.claims[setting{n, name}] = claim{m, fmt.Sprint(m.Value)}
		}
	}
	if keys := field.Markers.All("listMapKey", "k8s:listMapKey"); len(keys) > 0 {
		o.claims[setting{n, "keys"}] = claim{keys[0], fmt.Sprint(n.Schema.XListMapKeys)}
	}
	for _, o.marker = range own {
		b.uses.record(o.marker)
		override, isOverride := o.marker.Value.(vocab.Override)
		if !isOverride {
			override.StructType = string(o.marker.Value.(vocab.StructType))
		}
		if err := o.apply(n, override); err != nil {
			b.report.Addf(diag.OwnMarker, o.marker.Pos, "%s: %v", o.marker.Text, err)
		}
	}
	return o.merges
}

func (o *fieldOverrides) apply(field *Node, override vocab.Override) error {
	n, err := field.find(override.Path)
	if err != nil {
		return err
	}
	if len(override.ListMapKeys) > 0 && override.ListType == "" {
		override.ListType = "map"
	}
	var steps []error
	if override.ListType != "" {
		steps = append(steps, o.setListType(n, override.ListType, override.ListMapKeys))
	}
	if override.MapType != "" {
		steps = append(steps, o.setMapType(n, override.MapType))
	}
	if override.StructType != "" {
		steps = append(steps, o.setStructType(n, override.StructType))
	}
	if len(override.Enum) > 0 {
		steps = append(steps, o.setEnum(n, override.Enum))
	}
	if len(steps) == 0 {
		return errors.New("it sets nothing; add structType, mapType, listType, listMapKeys or enum")
	}
	return errors.Join(steps...)
}

func (o *fieldOverrides) claim(n *Node, name, value string) {
	if earlier, found := o.claims[setting{n, name}]; found && earlier.value != value {
		reportContradiction(o.report, o.marker, earlier.marker)
	}
	o.claims[setting{n, name}] = claim{o.marker, value}
}

func reportContradiction(report *diag.List, own, other *load.Marker) {
	report.Addf(diag.Contradiction, own.Pos, "%s contradicts %s at %s; keep one", own.Text, other.Text, diag.Nearby(own.Pos, other.Pos))
}

func checkWord(value string, words []string) error {
	if slices.Contains(words, value) {
		return nil
	}
	return fmt.Errorf("unknown value %q; %s", value, suggest.Hint(value, words))
}

func (n *Node) innermost() *Node {
	for n.Child(Element) != nil {
		n = n.Child(Element)
	}
	return n
}

// Describe names the node's JSON type for a message.
func (n *Node) Describe() string {
	switch {
	case n.Child(Element) != nil && n.Schema.Type == "object":
		return "a map"
	case n.Schema.XIntOrString:
		return "an integer or string"
	}
	if name, ok := map[string]string{"object": "a struct", "array": "a list", "integer": "an integer", "": "untyped"}[n.Schema.Type]; ok {
		return name
	}
	return "a " + n.Schema.Type
}

func (o *fieldOverrides) setStructType(n *Node, value string) error {
	target := n.innermost()
	if target.Schema.Type != "object" {
		return fmt.Errorf("%s is %s and not a struct; use mapType or listType in +crdsmith:override for a map or list itself", target.Path(), target.Describe())
	}
	for _, key := range n.Schema.XListMapKeys {
		// The user cannot put +required on an imported key.
		if field := target.Child(key); field != nil && !isUsers(field.Field.Owner.Package) {
			requireKey(field)
		}
	}
	return o.setMergeType(target, value)
}

func (o *fieldOverrides) setMapType(n *Node, value string) error {
	if n.Schema.Type != "object" {
		return fmt.Errorf("%s is %s and not a map; remove mapType", n.Path(), n.Describe())
	}
	return o.setMergeType(n, value)
}

func (o *fieldOverrides) setMergeType(n *Node, value string) error {
	if err := checkWord(value, vocab.MergeTypes); err != nil {
		return err
	}
	o.claim(n, "merge", value)
	n.Schema.XMapType = &value
	if value == "granular" {
		o.merges = append(o.merges, merge{o.marker, n})
	}
	return nil
}

func (o *fieldOverrides) setListType(n *Node, value string, keys []string) error {
	if err := checkWord(value, vocab.ListTypes); err != nil {
		return err
	}
	element := n.Child(Element)
	switch {
	case n.Schema.Type != "array" || element == nil:
		return fmt.Errorf("%s is %s and not a list; remove listType and listMapKeys", n.Path(), n.Describe())
	case value != "map" && len(keys) > 0:
		return errors.New("only a list of type map has keys; write listType=map")
	case value != "map":
		n.Schema.XListMapKeys = nil
	case len(keys) > 0:
		o.claim(n, "keys", fmt.Sprint(keys))
		n.Schema.XListMapKeys = keys
	case len(n.Schema.XListMapKeys) == 0:
		return fmt.Errorf("a list of type map needs keys; add listMapKeys with some of %s", strings.Join(element.childNames(), ", "))
	}
	for _, key := range keys {
		if element.Child(key) == nil {
			return errors.New(element.Missing(key))
		}
		requireKey(element.Child(key))
	}
	o.claim(n, "listType", value)
	n.Schema.XListType = &value
	if value != "atomic" {
		o.merges = append(o.merges, merge{o.marker, n})
	}
	return nil
}

// requireKey meets the server's demand that every element has its keys.
func requireKey(key *Node) {
	if key.Schema.Default == nil && !key.IsRequired() {
		key.Parent.Schema.Required = slices.Sorted(slices.Values(append(key.Parent.Schema.Required, key.Name)))
	}
}

func (o *fieldOverrides) setEnum(n *Node, values []any) error {
	n = n.innermost()
	if n.Schema.Type == "object" {
		return fmt.Errorf("%s is a struct; extend the path to one of its fields", n.Path())
	}
	o.claim(n, "enum", fmt.Sprint(values))
	n.Schema.Enum = nil
	for _, value := range values {
		_, isText := value.(string)
		if isText && n.Schema.Type != "string" && n.Schema.Type != "" {
			return fmt.Errorf("%s is %s, which %q is not; correct the value", n.Path(), n.Describe(), value)
		}
		if n.Schema.Type == "string" {
			value = fmt.Sprint(value)
		}
		raw, err := json.Marshal(value)
		if err != nil {
			return err
		}
		n.Schema.Enum = append(n.Schema.Enum, apiextensionsv1.JSON{Raw: raw})
	}
	return nil
}
