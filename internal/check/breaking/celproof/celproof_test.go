package celproof

import (
	"fmt"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

const oldFields = `
a: {type: string}
b: {type: string}
name: {type: string, minLength: 1, maxLength: 8}
maybe: {type: string, nullable: true}
host: {type: string, pattern: "^[a-z][a-z.]*$"}
x-y: {type: string}
size: {type: integer, minimum: 0}
limit: {type: integer, default: 3}
mode: {type: string, enum: [Fast, Slow]}
modes: {type: array, maxItems: 4, items: {type: string, enum: [Fast, Slow]}}
free: {type: object, x-kubernetes-preserve-unknown-fields: true}
labels: {type: object, additionalProperties: {type: string, enum: [Fast, Slow]}}
steps:
  type: array
  items: {type: object, required: [mode], properties: {a: {type: string}, mode: {type: string, enum: [Fast, Slow]}}}
regraded: {type: string}
`

const changedFields = `
c: {type: string}
zone: {type: string, default: west}
tuning: {type: object, default: {}, properties: {level: {type: integer, default: 2}, note: {type: string}}}
mode: {type: string, enum: [Fast, Slow, Auto]}
modes: {type: array, maxItems: 4, items: {type: string, enum: [Fast, Slow, Auto]}}
free: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {c: {type: string}}}
labels: {type: object, additionalProperties: {type: string, enum: [Fast, Slow, Auto]}}
steps:
  type: array
  items:
    type: object
    required: [mode]
    properties: {a: {type: string}, c: {type: string}, mode: {type: string, enum: [Fast, Slow, Auto]}}
regraded: {type: string, default: high}
`

func schemaOf(t *testing.T, fields ...string) *props {
	t.Helper()
	s := &props{Type: "object", Required: []string{"name", "maybe"}, Properties: map[string]props{}}
	for _, text := range fields {
		var more map[string]props
		if err := yaml.Unmarshal([]byte(text), &more); err != nil {
			t.Fatal(err)
		}
		for name, property := range more {
			s.Properties[name] = property
		}
	}
	return s
}

// rulesOf splits at semicolons. A rule that starts with a question mark has optionalOldSelf.
func rulesOf(texts string) (rules apiextensionsv1.ValidationRules) {
	for text := range strings.SplitSeq(texts, ";") {
		text, isOptional := strings.CutPrefix(text, "?")
		if text != "" {
			rules = append(rules, apiextensionsv1.ValidationRule{Rule: text, OptionalOldSelf: &isOptional})
		}
	}
	return rules
}

func count(fields ...string) string {
	return "(has(self." + strings.Join(fields, ")?1:0)+(has(self.") + ")?1:0)"
}

func TestHolds(t *testing.T) {
	for _, c := range []struct {
		old, current string
		holds        bool
	}{
		{count("a", "b") + " == 1", "has(self.a) != has(self.b)", true},
		{count("a", "b") + " == 1", count("b", "c", "a") + " == 1", true},
		{count("a", "b") + " == 1", count("a", "b") + " <= 1", true},
		{count("a", "b") + " == 1", "[has(self.a), has(self.b), has(self.c)].exists_one(x, x)", true},
		{"has(self.a) || has(self.b); !has(self.a) || !has(self.b)", count("a", "b", "c") + " == 1", true},
		{count("a", "b") + " <= 1", count("a", "b") + " == 1", false},
		{count("a", "b") + " == 1", count("a", "b", "size") + " == 1", false},
		{count("a", "b") + " == 1", count("a", "b", "zone") + " == 1", false},

		{"", "!has(self.c) || self.c.size() > 3", true},
		{"", "self.?c.orValue('x') == 'x'", true},
		{"", "has(self.c) == has(oldSelf.c)", true},
		{"", "self.c == oldSelf.c", false},
		{"", "self.zone == 'west' && self.zone == oldSelf.zone", true},
		{"", "self.zone == 'east'", false},
		{"", "self.tuning.level == 2 && !has(self.tuning.note)", true},
		{"", "!has(self.free) || !has(self.free.c)", false},
		{"", "has(self.name) && self.name != '' && size(self.name) < 9 && has(self.limit)", true},
		{"", "has(self.maybe)", false},
		{"", "!has(self.x__dash__y)", false},
		{"!has(self.regraded) || has(self.a)", "has(self.a) || !has(self.regraded) || has(self.c)", false},

		{"", "!has(self.mode) || self.mode != 'Auto' || has(self.c)", true},
		{"", "self.mode != 'Auto' || has(self.c)", false},
		{"", "!has(self.mode) || self.mode.lowerAscii() in ['fast', 'slow']", true},
		{"", "!has(self.modes) || !('Auto' in self.modes)", true},
		{"", "!has(self.modes) || !('Slow' in self.modes)", false},
		{"", "!has(self.labels) || self.labels.all(k, self.labels[k] != 'Auto')", true},
		{"", "!has(self.steps) || self.steps.filter(s, s.mode == 'Auto').size() <= 1", true},
		{"", "!has(self.steps) || self.steps.filter(s, s.mode == 'Slow').size() <= 1", false},
		{"", "!has(self.steps) || self.steps.all(s, has(s.c) == (s.mode == 'Auto'))", true},
		{"", "!has(self.steps) || self.steps.exists(s, !has(s.c))", false},
		{"self.steps.all(s, has(s.a))", "self.steps.all(step, has(step.a) || has(step.c))", true},
		{"self.steps.all(s, has(s.a))", "!self.steps.exists(s, !has(s.a))", true},
		{"self.steps.exists(s, has(s.a))", "self.steps.exists(s, has(s.c) || has(s.a))", true},
		{"self.steps.exists(s, has(s.a))", "self.steps.all(s, has(s.a))", false},

		{"self.size > 1", "self.size >= 2", true},
		{"self.size > 1", "self.size > 2", false},
		{"self.size <= self.limit", "!(self.limit < self.size)", true},
		{"self.size <= self.limit", "self.size < self.limit", false},
		{"self.a == 'x'", "self.a in ['x', 'y']", true},
		{"self.a.matches('^a+$')", "self.a.matches('^[ab]*$') && self.a != 'b'", true},
		{"self.a.matches('^a*$')", "self.a.startsWith('a')", false},
		{"", "!has(self.host) || !self.host.contains('*') && self.host.matches('^[a-z.]+$')", true},
		{"", "!has(self.host) || !self.host.endsWith('.')", false},
		{"isIP(self.a)", "isIP(self.a) || isURL(self.a)", true},
		{"isIP(self.a)", "isURL(self.a)", false},
		{"", "int(self.name) > 0 ? true : true", false},

		{"self.a == oldSelf.a", "oldSelf.a == self.a || has(self.c)", true},
		{"has(self.a) && has(oldSelf.a)", "has(self.a)", false},
		{"has(self.a)", "has(oldSelf.a)", true},
		{"", "?!oldSelf.hasValue() || !has(oldSelf.value().c)", true},
		{"self.a == oldSelf.a", "?self.a == oldSelf.value().a", false},
		{"", "has(self.", false},
	} {
		node := Node{OldRoot: schemaOf(t, oldFields), CurrentRoot: schemaOf(t, oldFields, changedFields)}
		node.OldRoot.XValidations = rulesOf(c.old)
		if holds := node.Holds(rulesOf(c.current)[0]); holds != c.holds {
			t.Errorf("from %q to %q: holds is %t", c.old, c.current, holds)
		}
	}
}

func TestARuleMayMoveBetweenAFieldAndItsParent(t *testing.T) {
	node := Node{OldRoot: schemaOf(t, oldFields), CurrentRoot: schemaOf(t, oldFields)}
	node.Steps = []string{"steps", Element}
	node.OldRoot.XValidations = rulesOf("!has(self.steps) || self.steps.all(s, has(s.a))")
	if !node.Holds(rulesOf("has(self.a)")[0]) {
		t.Error("a rule that moved to the items is not proved")
	}
	immutable := "a: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}"
	node = Node{OldRoot: schemaOf(t, immutable), CurrentRoot: schemaOf(t, oldFields)}
	if !node.Holds(rulesOf("!has(self.a) || !has(oldSelf.a) || self.a == oldSelf.a")[0]) {
		t.Error("a rule that moved to the parent is not proved")
	}
	if node.Holds(rulesOf("self.?a == oldSelf.?a")[0]) {
		t.Error("a rule that also forbids unsetting is proved")
	}
}

func TestALongOneOfMayGrow(t *testing.T) {
	var names, fields []string
	for i := range 40 {
		names = append(names, fmt.Sprint("f", i))
		fields = append(fields, names[i]+": {type: string}")
	}
	node := Node{OldRoot: schemaOf(t, fields[1:]...), CurrentRoot: schemaOf(t, fields...)}
	node.OldRoot.XValidations = rulesOf(count(names[1:]...) + " == 1")
	if !node.Holds(rulesOf(count(names...) + " == 1")[0]) {
		t.Error("a new member is not proved safe")
	}
	if node.Holds(rulesOf(count(names[:39]...) + " == 1")[0]) {
		t.Error("a lost member is proved safe")
	}
}
