package schema

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

// applyRemovals takes the marked fields out of their structs, and out of all that is derived from markers.
// A rule that the user has written stays, and the server's check then refuses it.
func (b *builder) applyRemovals(n *Node) {
	for _, child := range slices.Clone(n.Children) {
		if child.RemovedBy == nil {
			b.applyRemovals(child)
			continue
		}
		b.checkRemovable(child)
		child.setRequired(false)
		delete(n.Schema.Properties, child.Name)
		n.Children = slices.DeleteFunc(n.Children, func(other *Node) bool { return other == child })
		n.Removed = append(n.Removed, child)
		n.Schema.XValidations = rulesWithout(n.Schema.XValidations, child.Name)
		child.leaveDefaults()
	}
}

func (b *builder) checkRemovable(n *Node) {
	refuse := func(needer string) {
		m := n.RemovedBy
		b.report.Addf(diag.OwnMarker, m.Pos, "%s takes out %s, which %s needs; keep the field", m.Text, n.Path(), needer)
	}
	if list := n.Parent.Parent; list != nil && slices.Contains(list.Schema.XListMapKeys, n.Name) {
		refuse("the key of its list")
	}
	n.Walk(func(below *Node) {
		if !below.IsProperty() {
			return
		}
		for _, m := range below.Field.Markers.All(markers.Column, markers.ScaleSelector, markers.ScaleReplicas) {
			b.uses.record(m)
		}
		if below == n && below.Field.Markers.Has(markers.ScaleReplicas) {
			refuse("the scale subresource")
		}
	})
}

var oneOfMessage = regexp.MustCompile(`^(exactly|at most|at least) one of the fields in \[(.*)\] (must|may) be set$`)

// oneOfRule returns what controller-tools writes for a marker such as ExactlyOneOf, or nothing without fields.
func oneOfRule(howMany string, fields []string) apiextensionsv1.ValidationRules {
	marker := map[string]interface {
		ApplyToSchema(*crdmarkers.SchemaContext, *props) error
	}{
		"exactly":  crdmarkers.ExactlyOneOf(fields),
		"at most":  crdmarkers.AtMostOneOf(fields),
		"at least": crdmarkers.AtLeastOneOf(fields),
	}[howMany]
	var schema props
	// These markers fit every schema.
	_ = marker.ApplyToSchema(nil, &schema)
	return schema.XValidations
}

func rulesWithout(rules apiextensionsv1.ValidationRules, name string) apiextensionsv1.ValidationRules {
	var kept apiextensionsv1.ValidationRules
	for _, rule := range rules {
		match := oneOfMessage.FindStringSubmatch(rule.Message)
		switch isOfImmutable := rule.Rule == staysSet(name).Rule; {
		case isOfImmutable:
		case match != nil && slices.Contains(oneOfRule(match[1], strings.Fields(match[2])), rule):
			others := slices.DeleteFunc(strings.Fields(match[2]), func(field string) bool { return field == name })
			kept = append(kept, oneOfRule(match[1], others)...)
		default:
			kept = append(kept, rule)
		}
	}
	return kept
}

// leaveDefaults takes a field out of the defaults around it, in which the server refuses an unknown one.
func (n *Node) leaveDefaults() {
	steps := []string{n.Name}
	for above := n.Parent; above != nil; above = above.Parent {
		var value any
		if stated := above.Schema.Default; stated != nil && utiljson.Unmarshal(stated.Raw, &value) == nil {
			deleteAt(value, steps)
			// It has just been decoded.
			raw, _ := json.Marshal(value)
			above.Schema.Default = &apiextensionsv1.JSON{Raw: raw}
		}
		steps = slices.Insert(steps, 0, above.Name)
	}
}

func deleteAt(value any, steps []string) {
	items, _ := value.([]any)
	fields, _ := value.(map[string]any)
	switch {
	case len(steps) == 1:
		delete(fields, steps[0])
	case steps[0] == Element:
		for _, element := range slices.AppendSeq(items, maps.Values(fields)) {
			deleteAt(element, steps[1:])
		}
	default:
		deleteAt(fields[steps[0]], steps[1:])
	}
}

var (
	quotedName = regexp.MustCompile(`\[['"]([^'".]*)['"]\]`)
	filter     = regexp.MustCompile(`^(.*?)\[\?\(\s*@((?:\.\w+)+)`)
)

// RemovedAt returns the removed field that a JSON path from the node leads to or through, or filters by. It may return nil.
func (n *Node) RemovedAt(path string) *Node {
	path = quotedName.ReplaceAllString(path, ".$1")
	if match := filter.FindStringSubmatch(path); match != nil {
		if removed := n.RemovedAt(match[1] + Element + match[2]); removed != nil {
			return removed
		}
	}
	last, rest := n.Descend(SplitPath(path).Steps())
	for _, removed := range last.Removed {
		if len(rest) > 0 && removed.Name == rest[0] {
			return removed
		}
	}
	return nil
}

// forgetRemovedFields drops the columns and selectable fields that name one. An imported kind keeps those of its original.
func (v *Version) forgetRemovedFields() {
	if v.Root == nil || v.Type.Markers.Has(markers.Imported) {
		return
	}
	spec := v.Spec()
	spec.AdditionalPrinterColumns = slices.DeleteFunc(spec.AdditionalPrinterColumns, func(column printerColumn) bool {
		return v.Root.RemovedAt(column.JSONPath) != nil
	})
	spec.SelectableFields = slices.DeleteFunc(spec.SelectableFields, func(field apiextensionsv1.SelectableField) bool {
		return v.Root.RemovedAt(field.JSONPath) != nil
	})
}

// SentInVain returns the removed fields that Go writes all the same. A merge schema has to know
// them, or no object could be read by it.
func (n *Node) SentInVain() []*Node {
	var found []*Node
	n.Walk(func(below *Node) {
		for _, removed := range below.Removed {
			if removed.IsAlwaysInJSON() && !removed.IsObjectsMetadata() && !below.PreservesUnknown() {
				found = append(found, removed)
			}
		}
	})
	return found
}

// ForMerging returns the node's schema with the fields that are sent in vain, as untyped ones.
func (n *Node) ForMerging() *apiextensionsv1.JSONSchemaProps {
	fields := n.SentInVain()
	if len(fields) == 0 {
		return n.Schema
	}
	root := n.Schema.DeepCopy()
	for _, field := range fields {
		addUntyped(root, SplitPath(escapedPath(field)).Steps())
	}
	return root
}

func addUntyped(s *props, steps []string) {
	switch {
	case len(steps) == 1:
		if s.Properties == nil {
			s.Properties = map[string]props{}
		}
		s.Properties[steps[0]] = props{XPreserveUnknownFields: new(true)}
	case steps[0] != Element:
		property := s.Properties[steps[0]]
		addUntyped(&property, steps[1:])
		s.Properties[steps[0]] = property
	case s.Items != nil:
		addUntyped(s.Items.Schema, steps[1:])
	default:
		addUntyped(s.AdditionalProperties.Schema, steps[1:])
	}
}
