package probe

import (
	"encoding/json"
	"go/types"
	"reflect"
	"slices"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
)

// Zero is what a Go client sends for a field that it leaves unset.
type Zero struct {
	node  *schema.Node
	value any
}

// ZeroOf returns what Go sends for an unset field. It returns nil in three cases: Go sends nothing; Go sends null,
// which the server drops; or only running the type's own code could tell.
func ZeroOf(n *schema.Node) *Zero {
	if value, isKnown := sentFor(n); isKnown && value != nil {
		return &Zero{n, value}
	}
	return nil
}

func sentFor(n *schema.Node) (value any, isKnown bool) {
	if !n.IsProperty() || n.IsBehindInlinedPointer() {
		return nil, true
	}
	isStruct, isScalar := n.Wire.Kind == wire.Struct, n.Wire.IsScalar()
	_, isArray := n.Field.Go().Underlying().(*types.Array)
	switch {
	case isArray:
		return nil, n.Field.JSON.Has("omitzero")
	case !n.Field.SendsZero():
		return nil, true
	case !isStruct && !isScalar:
		return nil, !n.Schema.Nullable
	case newValueOf(n) != nil:
		encoded, _ := json.Marshal(newValueOf(n))
		err := utiljson.Unmarshal(encoded, &value)
		return value, err == nil && (value != nil || !n.Schema.Nullable)
	case n.HasOwnCodec() || n.Opaque || n.Recursive:
		return nil, false
	case isScalar:
		return scalarZeros[n.TypeInGo()], true
	}
	return sentForStruct(n)
}

var scalarZeros = map[string]any{"boolean": false, "integer": int64(0), "number": int64(0), "string": ""}

func sentForStruct(n *schema.Node) (value any, isKnown bool) {
	fields := map[string]any{}
	for _, child := range n.Children {
		value, isKnown := sentFor(child)
		if !isKnown {
			return nil, false
		}
		if value != nil {
			fields[child.Name] = value
		}
	}
	return fields, true
}

func (z *Zero) String() string { return shortJSON(z.value) }

// shortJSON returns a value for a message.
func shortJSON(value any) string {
	const longest = 100
	// These values have come from JSON.
	encoded, _ := json.Marshal(value)
	if text := []rune(string(encoded)); len(text) > longest {
		return string(text[:longest]) + "…"
	}
	return string(encoded)
}

// Refusal returns why the server refuses the value, or "".
func (z *Zero) Refusal() string {
	reached := map[*schema.Node]bool{}
	if !markReached(z.node, z.value, reached) {
		return ""
	}
	j := newJudge(z.node, func(n *schema.Node) rules {
		if reached[n] {
			return n.Schema.XValidations
		}
		return nil
	})
	if j == nil {
		return ""
	}
	return j.refusal(z.node.Name, z.value)
}

// markReached records the nodes that a value has, and reports whether any could refuse it.
func markReached(n *schema.Node, value any, reached map[*schema.Node]bool) (isConstrained bool) {
	reached[n] = true
	fields, _ := value.(map[string]any)
	for _, child := range n.Children {
		if part, isSent := fields[child.Name]; isSent && markReached(child, part, reached) {
			isConstrained = true
		}
	}
	s := n.Schema
	hasBounds := s.Minimum != nil || s.Maximum != nil || s.MinLength != nil || s.MinProperties != nil || s.MaxProperties != nil
	hasForm := s.Pattern != "" || s.Type == "string" && s.Format != ""
	return isConstrained || hasBounds || hasForm || len(s.Required)+len(s.Enum)+len(s.AllOf)+len(s.XValidations) > 0
}

// HidesDefault reports whether the field's default would have been stored as something else.
func (z *Zero) HidesDefault() bool {
	var stated any
	if z.node.Schema.Default == nil || utiljson.Unmarshal(z.node.Schema.Default.Raw, &stated) != nil {
		return false
	}
	j := newJudge(z.node, func(*schema.Node) rules { return nil })
	return j != nil && !isPartOf(j.withDefaults(stated), j.withDefaults(z.value))
}

// isPartOf lets whole have more fields, as Go sends for a default of {}.
func isPartOf(part, whole any) bool {
	partFields, isObject := part.(map[string]any)
	wholeFields, _ := whole.(map[string]any)
	if !isObject {
		return reflect.DeepEqual(part, whole)
	}
	for name, value := range partFields {
		if !isPartOf(value, wholeFields[name]) {
			return false
		}
	}
	return true
}

// Excludes returns another field of the same struct that a CEL rule refuses beside this zero value, but allows
// alone. It may return nil.
func (z *Zero) Excludes() *schema.Node {
	parent := z.node.Parent
	for _, rule := range parent.Schema.XValidations {
		reading := Read(parent, rule.Rule)
		if !reading.Mentioned[z.node] || len(reading.Used) > 0 || reading.IsTransition {
			continue
		}
		j := newJudge(parent, onlyAt(parent, rule))
		isExcluded := func(other *schema.Node) bool {
			if j == nil || other == z.node || !reading.Mentioned[other] {
				return false
			}
			alone := map[string]any{other.Name: newSampler(reading).sample(other)}
			both := map[string]any{other.Name: alone[other.Name], z.node.Name: z.value}
			return len(j.evaluate(alone, nil)) == 0 && len(j.evaluate(both, nil)) > 0
		}
		if i := slices.IndexFunc(parent.Children, isExcluded); i >= 0 {
			return parent.Children[i]
		}
	}
	return nil
}

func onlyAt(at *schema.Node, rule Rule) func(*schema.Node) rules {
	return func(n *schema.Node) rules {
		if n == at {
			return rules{rule}
		}
		return nil
	}
}

// TextOfValidZero returns the JSON for the zero of a type such as Duration, if the schema takes it
// and its default is another value. Otherwise it returns "".
func TextOfValidZero(n *schema.Node) string {
	zero, stated := newValueOf(n), newValueOf(n)
	if zero == nil || json.Unmarshal(n.Schema.Default.Raw, stated) != nil {
		return ""
	}
	// These types encode without fail.
	text, _ := json.Marshal(zero)
	statedText, _ := json.Marshal(stated)
	z := &Zero{node: n}
	if string(text) == string(statedText) || utiljson.Unmarshal(text, &z.value) != nil || z.value == nil || z.Refusal() != "" {
		return ""
	}
	return string(text)
}
