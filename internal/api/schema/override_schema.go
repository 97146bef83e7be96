package schema

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	kubejson "sigs.k8s.io/json"

	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/markers"
)

// This file has the arguments schema and replace of an override.
//
// A schema is laid over a node as a JSON merge patch is: a keyword takes the place of the node's own, a null
// removes one, and properties, items and additionalProperties lead on to the children. So
//
//	{"oneOf": […], "properties": {"url": {"maxLength": null}}}
//
// gives a struct a oneOf, and lifts one bound of one field. With replace, all that the schema does not
// name is removed first. The server's code judges the result, as it does any CRD.

// keywords is a schema in JSON, with its values not decoded yet.
type keywords map[string]json.RawMessage

// fieldOfKeyword gives the index in props of each keyword.
var fieldOfKeyword = func() map[string]int {
	indexes := map[string]int{}
	for field := range reflect.TypeFor[props]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		indexes[name] = field.Index[0]
	}
	return indexes
}()

func (o *fieldOverrides) setSchema(n *Node, override markers.OverrideValue) error {
	if override.Schema == nil && override.Replace {
		return errors.New("replace says that the node becomes the schema of the same override; add schema")
	} else if override.Schema == nil {
		return nil
	}
	// A marker has the JSON in a string, and crdsmith.yaml has YAML that is decoded already.
	text, isText := override.Schema.(string)
	raw := []byte(text)
	if !isText {
		raw, _ = json.Marshal(override.Schema) // what is no JSON is refused below
	}
	return o.layOver(n, raw, override.Replace)
}

// checkNulls is for the schema of a marker. Outside backticks, marker syntax has read null as a word.
func checkNulls(schema any) error {
	_, isText := schema.(string)
	if raw, _ := json.Marshal(schema); !isText && strings.Contains(string(raw), `"null"`) {
		return errors.New("schema: null would become text here; write the schema as JSON, in backticks")
	}
	return nil
}

func keywordsIn(raw []byte) (keywords, error) {
	var object keywords
	repeats, err := kubejson.UnmarshalStrict(raw, &object, kubejson.DisallowDuplicateFields)
	if err = cmp.Or(err, errors.Join(repeats...)); err != nil || object == nil {
		return nil, fmt.Errorf("schema: %s is no JSON object with each key once; write one such as `{\"maxLength\":5}`", raw)
	}
	return object, nil
}

func isNull(raw json.RawMessage) bool { return string(raw) == "null" }

func (o *fieldOverrides) layOver(n *Node, raw []byte, replaces bool) error {
	stated, err := keywordsIn(raw)
	if err != nil {
		return err
	}
	if replaces {
		stated = withRemovals(n, stated)
	}
	oldType := n.Schema.Type
	for _, keyword := range stated.inOrder() {
		value := stated[keyword]
		hasElements := keyword == "items" && n.Schema.Items != nil || keyword == "additionalProperties" && n.Schema.AdditionalProperties != nil
		switch element := n.Child(Element); {
		case keyword == "properties" && !isNull(value):
			err = o.layOverFields(n, value, replaces)
		case hasElements && element != nil && value[0] == '{':
			err = o.layOver(element, value, replaces)
		default:
			err = o.setAnyKeyword(n, keyword, value)
		}
		if err != nil {
			return err
		}
	}
	o.dropChildrenWithoutSchema(n)
	n.Opaque = n.Opaque || n.Schema.Type != oldType || replaces && len(n.Children) == 0 && n.PreservesUnknown()
	if o.isImported() {
		return nil
	}
	return n.checkStated(stated)
}

// inOrder puts allOf last, since setting any other keyword removes that keyword from allOf.
func (k keywords) inOrder() []string {
	names := slices.Sorted(maps.Keys(k))
	if i := slices.Index(names, "allOf"); i >= 0 {
		names = append(slices.Delete(names, i, i+1), "allOf")
	}
	return names
}

// checkStated refuses the keywords that the server would accept, but that cannot do what they say, such as a
// maxLength on a number.
func (n *Node) checkStated(stated keywords) error {
	for _, keyword := range slices.Sorted(maps.Keys(stated)) {
		if typesOfKeyword[keyword] != nil && !isNull(stated[keyword]) && !n.fits(keyword) {
			return fmt.Errorf("schema: %w", n.checkFit(keyword))
		}
	}
	if n.PreservesUnknown() || len(n.Schema.Properties) == 0 {
		return nil
	}
	branches := map[string][]props{"oneOf": n.Schema.OneOf, "anyOf": n.Schema.AnyOf, "allOf": n.Schema.AllOf}
	for _, keyword := range slices.Sorted(maps.Keys(branches)) {
		for _, branch := range branches[keyword] {
			for _, name := range branch.Required {
				if _, isField := n.Schema.Properties[name]; !isField && stated[keyword] != nil {
					return fmt.Errorf("schema: %s requires a field, but %s", keyword, n.Missing(name))
				}
			}
		}
	}
	return nil
}

// withRemovals adds a null for each keyword that the node has, and the schema lacks.
func withRemovals(n *Node, stated keywords) keywords {
	all := keywords{}
	for keyword, index := range fieldOfKeyword {
		if !reflect.ValueOf(n.Schema).Elem().Field(index).IsZero() {
			all[keyword] = json.RawMessage("null")
		}
	}
	maps.Copy(all, stated)
	return all
}

func (o *fieldOverrides) layOverFields(n *Node, raw []byte, replaces bool) error {
	fields, err := keywordsIn(raw)
	if err != nil {
		return err
	}
	// The map may be shared with the node that this one is a trial copy of.
	own := map[string]props{}
	for name, schema := range n.Schema.Properties {
		if value, isNamed := fields[name]; isNamed && !isNull(value) || !isNamed && !replaces {
			own[name] = schema
		}
	}
	n.Schema.Properties = own

	for _, name := range slices.Sorted(maps.Keys(fields)) {
		child := n.Child(name)
		if child == nil && isNull(fields[name]) {
			return fmt.Errorf("schema: %s", n.Missing(name))
		}
		if child == nil {
			stated, _ := keywordsIn(fields[name])
			isOnlyAChange := stated["type"] == nil && stated["x-kubernetes-preserve-unknown-fields"] == nil && stated["x-kubernetes-int-or-string"] == nil
			if isOnlyAChange && !o.isImported() {
				return fmt.Errorf("schema: a new field needs a type, and %s", n.Missing(name))
			}
			child = nodeWithoutGo(n, name, &props{})
			n.Children, own[name] = append(n.Children, child), props{}
		}
		if isNull(fields[name]) {
			continue
		}
		child.Overrides = append(child.Overrides, o.marker)
		if err := o.layOver(child, fields[name], replaces); err != nil {
			return err
		}
	}
	return nil
}

// setAnyKeyword gives a keyword a value, or removes it for a null.
func (o *fieldOverrides) setAnyKeyword(n *Node, keyword string, value json.RawMessage) error {
	index, isKnown := fieldOfKeyword[keyword]
	if !isKnown {
		return fmt.Errorf("schema: a CRD has no keyword %q; %s", keyword, suggest.Hint(keyword, slices.Sorted(maps.Keys(fieldOfKeyword))))
	}
	var decoded props
	alone, _ := json.Marshal(keywords{keyword: value}) // it has just been decoded
	unknown, err := kubejson.UnmarshalStrict(alone, &decoded, kubejson.DisallowUnknownFields)
	if err = cmp.Or(err, errors.Join(unknown...), unknownInElements(value, &decoded)); err != nil {
		return fmt.Errorf("schema: cannot read %s: %w; correct its value", keyword, err)
	}

	o.claimNamed(n, "schema "+keyword, string(value))
	n.replace(keyword, o.marker, func(s *props) { reflect.ValueOf(s).Elem().Field(index).SetZero() })
	reflect.ValueOf(n.Schema).Elem().Field(index).Set(reflect.ValueOf(decoded).Field(index))
	switch keyword {
	case "description":
		n.describe(decoded.Description, o.marker)
	case "x-kubernetes-validations":
		n.Schema.XValidations = nil
		for _, rule := range decoded.XValidations {
			n.addRule(rule, o.marker)
		}
	}
	return nil
}

// unknownInElements looks for a misspelt keyword in items or additionalProperties, whose own decoders let one pass.
func unknownInElements(value json.RawMessage, decoded *props) error {
	if elementsOf(decoded) == nil {
		return nil
	}
	unknown, _ := kubejson.UnmarshalStrict(value, &apiextensionsv1.JSONSchemaProps{}, kubejson.DisallowUnknownFields)
	return errors.Join(unknown...)
}

// dropChildrenWithoutSchema follows the removal of properties or elements. A field that
// the server will now prune counts as removed, like one with remove=true.
func (o *fieldOverrides) dropChildrenWithoutSchema(n *Node) {
	n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool {
		if !child.IsProperty() {
			return elementsOf(n.Schema) == nil
		}
		if _, isKept := n.Schema.Properties[child.Name]; isKept {
			return false
		}
		if child.Field == nil || n.Schema.Type != "object" || n.PreservesUnknown() || elementsOf(n.Schema) != nil {
			return true
		}
		child.RemovedBy = o.marker
		return false
	})
}
