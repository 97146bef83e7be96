package schema

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	apiservercel "k8s.io/apiserver/pkg/cel"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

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

func rulesWithout(rules apiextensionsv1.ValidationRules, name string) apiextensionsv1.ValidationRules {
	// A marker such as ExactlyOneOf names a field as CEL does.
	namesField := func(written string) bool {
		unescaped, _ := apiservercel.Unescape(written)
		return written == name || unescaped == name
	}
	var kept apiextensionsv1.ValidationRules
	for _, rule := range rules {
		match := oneOfMessage.FindStringSubmatch(rule.Message)
		switch isOfImmutable := rule.Rule == staysSet(name).Rule; {
		case isOfImmutable:
		case match != nil && slices.Contains(oneOfRule(match[1], strings.Fields(match[2])), rule):
			others := slices.DeleteFunc(strings.Fields(match[2]), namesField)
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

// forgetRemovedFields drops the columns and selectable fields that name a removed field. An imported kind keeps
// those of its original CRD.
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
