package schema

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// replace clears a keyword wherever the node has it. If a field and its type both state the keyword, the two
// values are in allOf, which the server's estimate of a CEL rule's cost does not read.
func (n *Node) replace(keyword string, by *load.Marker, clearIn func(*props)) {
	var remaining []props
	for _, part := range n.Schema.AllOf {
		if clearIn(&part); !reflect.DeepEqual(part, props{}) {
			remaining = append(remaining, part)
		}
	}
	n.Schema.AllOf = remaining
	clearIn(n.Schema)
	n.noteSetBy(keyword, by)
}

func (n *Node) noteSetBy(keyword string, by *load.Marker) {
	if n.setBy == nil {
		n.setBy = map[string]*load.Marker{}
	}
	n.setBy[strings.ToLower(keyword)] = by
}

// typesOfKeyword gives the JSON types that each keyword is about.
var typesOfKeyword = map[string][]string{
	"minimum": {"integer", "number"}, "maximum": {"integer", "number"},
	"minLength": {"string"}, "maxLength": {"string"}, "pattern": {"string"},
	"minItems": {"array"}, "maxItems": {"array"},
	"minProperties": {"object"}, "maxProperties": {"object"},
	"format":                {"string", "integer", "number"},
	"preserveUnknownFields": {"object", "array"},
}

func (n *Node) fits(keyword string) bool {
	wanted := typesOfKeyword[keyword]
	if n.Schema.XIntOrString {
		return slices.Contains(wanted, "string") || slices.Contains(wanted, "integer")
	}
	return n.Schema.Type == "" || slices.Contains(wanted, n.Schema.Type)
}

func (n *Node) checkFit(keyword string) error {
	if n.fits(keyword) {
		return nil
	}
	var fixes []string
	for _, other := range []string{"minimum", "minLength", "minItems", "minProperties", "maximum", "maxLength", "maxItems", "maxProperties"} {
		if other[:3] == keyword[:3] && n.fits(other) {
			fixes = append(fixes, "use "+other)
		}
	}
	if element := n.Child(Element); element != nil && element.fits(keyword) {
		fixes = append(fixes, "end the path in "+Element+" for the elements")
	}
	return fmt.Errorf("%s does not fit %s, which is %s; %s",
		keyword, n.name(), n.Describe(), cmp.Or(strings.Join(fixes, ", or "), "remove it, or correct the path"))
}

// name is the node's path, or for the root its kind.
func (n *Node) name() string {
	if n.Parent == nil {
		return n.Types[0].Name
	}
	return n.Path()
}

// setKeyword replaces the field of a schema that is named after a keyword.
func (o *fieldOverrides) setKeyword(n *Node, keyword string, value any, text string) error {
	if err := n.checkFit(keyword); err != nil {
		return err
	}
	goName := strings.ToUpper(keyword[:1]) + keyword[1:]
	o.claimNamed(n, "kubebuilder:validation:"+goName, text)
	n.replace(keyword, o.marker, func(s *props) {
		reflect.ValueOf(s).Elem().FieldByName(goName).SetZero()
		s.ExclusiveMinimum = s.ExclusiveMinimum && keyword != "minimum"
		s.ExclusiveMaximum = s.ExclusiveMaximum && keyword != "maximum"
	})
	reflect.ValueOf(n.Schema).Elem().FieldByName(goName).Set(reflect.ValueOf(value))
	return nil
}

func (o *fieldOverrides) setBounds(n *Node, v markers.OverrideValue) error {
	return cmp.Or(
		o.setLimit(n, "minimum", v.Minimum), o.setLimit(n, "maximum", v.Maximum),
		o.setCount(n, "minLength", v.MinLength), o.setCount(n, "maxLength", v.MaxLength),
		o.setCount(n, "minItems", v.MinItems), o.setCount(n, "maxItems", v.MaxItems),
		o.setCount(n, "minProperties", v.MinProperties), o.setCount(n, "maxProperties", v.MaxProperties),
		o.setText(n, "pattern", v.Pattern), o.setText(n, "format", v.Format),
	)
}

func (o *fieldOverrides) setLimit(n *Node, keyword string, limit *float64) error {
	switch {
	case limit == nil:
		return nil
	case math.Abs(*limit) >= 1<<53 && n.Schema.Type != "number":
		return fmt.Errorf("a CRD holds %s as a float, which is exact only below 2^53; write a smaller one, or none", keyword)
	case n.Schema.Type == "integer" && *limit != math.Trunc(*limit):
		return fmt.Errorf("%s is an integer; give %s a whole number", n.name(), keyword)
	}
	return o.setKeyword(n, keyword, limit, fmt.Sprint(*limit))
}

func (o *fieldOverrides) setCount(n *Node, keyword string, count *int) error {
	switch {
	case count == nil:
		return nil
	case *count < 0:
		return fmt.Errorf("%s is negative; write 0 or more", keyword)
	}
	return o.setKeyword(n, keyword, new(int64(*count)), fmt.Sprint(*count))
}

func (o *fieldOverrides) setText(n *Node, keyword string, text *string) error {
	if text == nil {
		return nil
	}
	if _, err := regexp.Compile(*text); err != nil && keyword == "pattern" {
		return fmt.Errorf("%w; write the pattern in Go's RE2 syntax", err)
	}
	return o.setKeyword(n, keyword, *text, *text)
}

func (o *fieldOverrides) setOthers(n *Node, v markers.OverrideValue) error {
	var errs []error
	if len(v.Enum) > 0 {
		errs = append(errs, o.setEnum(n, v.Enum))
	}
	if v.Default != nil {
		errs = append(errs, o.setDefault(n, v.Default))
	}
	if v.Nullable != nil {
		o.claimNamed(n, "nullable override", fmt.Sprint(*v.Nullable))
		n.replace("nullable", o.marker, func(s *props) { s.Nullable = false })
		n.Schema.Nullable = *v.Nullable
	}
	if v.Required != nil {
		errs = append(errs, o.require(n, *v.Required))
	}
	if v.PreserveUnknownFields != nil {
		errs = append(errs, o.preserve(n, *v.PreserveUnknownFields))
	}
	if v.DropDescriptions {
		for _, child := range n.Children {
			child.Walk(func(below *Node) { below.Schema.Description = "" })
		}
	}
	if v.Description != nil {
		o.claimNamed(n, "description", *v.Description)
		n.describe(*v.Description, o.marker)
	}
	switch {
	case v.Rule != "":
		n.addRule(apiextensionsv1.ValidationRule{Rule: v.Rule, Message: v.Message}, o.marker)
	case v.Message != "":
		errs = append(errs, errors.New("a message belongs to a rule of the same override; add rule"))
	}
	if v.Remove {
		errs = append(errs, o.remove(n))
	}
	return cmp.Or(errs...)
}

func (o *fieldOverrides) setEnum(n *Node, values []any) error {
	n = n.innermost()
	if n.Schema.Type == "object" {
		return fmt.Errorf("%s is a struct; extend the path to one of its fields", n.Path())
	}
	o.claim(n, markers.Enum, fmt.Sprint(values))
	n.replace("enum", o.marker, func(s *props) { s.Enum = nil })
	for _, value := range values {
		_, isText := value.(string)
		if isText && n.Schema.Type != "string" && n.Schema.Type != "" {
			return fmt.Errorf("%s is %s, which %q is not; correct the value", n.Path(), n.Describe(), value)
		}
		raw, err := o.encodeFor(n, value)
		if err != nil {
			return err
		}
		n.Schema.Enum = append(n.Schema.Enum, apiextensionsv1.JSON{Raw: raw})
	}
	return nil
}

// encodeFor returns a value as JSON. For a string node, it turns a number or boolean back into text, but only if
// the marker spells it that way. So 1.5 becomes "1.5", and 1.10, which has been read as 1.1, is refused.
func (o *fieldOverrides) encodeFor(n *Node, value any) ([]byte, error) {
	switch value.(type) {
	case int, float64, bool:
		if n.Schema.Type != "string" {
			break
		}
		words := strings.FieldsFunc(o.marker.Text, func(r rune) bool { return strings.ContainsRune("=;,{} ", r) })
		if value = fmt.Sprint(value); !slices.Contains(words, value.(string)) {
			return nil, fmt.Errorf("%s is a string, and a value was read as %v; put it in quotes", n.name(), value)
		}
	}
	return json.Marshal(value)
}

func (o *fieldOverrides) setDefault(n *Node, value any) error {
	raw, err := o.encodeFor(n, value)
	if err != nil {
		return err
	}
	o.claimNamed(n, "default override", string(raw))
	n.replace("default", o.marker, func(s *props) { s.Default = nil })
	// The server judges whether it fits, and the finding comes back to the marker.
	if string(raw) != "null" {
		n.Schema.Default = &apiextensionsv1.JSON{Raw: raw}
	}
	return nil
}

func (o *fieldOverrides) require(n *Node, isRequired bool) error {
	if !n.IsProperty() {
		return notAField(n, "required")
	}
	o.claimNamed(n, "required override", fmt.Sprint(isRequired))
	n.noteSetBy("required", o.marker)
	n.setRequired(isRequired)
	return nil
}

func notAField(n *Node, keyword string) error {
	return fmt.Errorf("%s is about a field of a struct, which %s is not; end the path in the name of one", keyword, n.name())
}

func (n *Node) setRequired(isRequired bool) {
	names := slices.DeleteFunc(slices.Clone(n.Parent.Schema.Required), func(name string) bool { return name == n.Name })
	if isRequired {
		names = append(names, n.Name)
	}
	n.Parent.Schema.Required = slices.Sorted(slices.Values(names))
}

func (o *fieldOverrides) preserve(n *Node, preserves bool) error {
	const keyword = "preserveUnknownFields"
	stated := "false"
	if preserves {
		stated = fmt.Sprint(crdmarkers.XPreserveUnknownFields{})
	}
	o.claimNamed(n, "kubebuilder:pruning:PreserveUnknownFields", stated)
	// The server takes only true.
	n.replace(keyword, o.marker, func(s *props) { s.XPreserveUnknownFields = nil })
	if preserves {
		n.Schema.XPreserveUnknownFields = &preserves
	}
	return n.checkFit(keyword)
}

// remove only marks the node, since other overrides may still lead through it.
func (o *fieldOverrides) remove(n *Node) error {
	if !n.IsProperty() {
		return notAField(n, "remove")
	}
	n.RemovedBy = o.marker
	return nil
}

func (n *Node) addRule(rule apiextensionsv1.ValidationRule, by *load.Marker) {
	n.Schema.XValidations = append(slices.Clone(n.Schema.XValidations), rule)
	if n.addedBy == nil {
		n.addedBy = map[string]*load.Marker{}
	}
	n.addedBy[rule.Rule] = by
}
