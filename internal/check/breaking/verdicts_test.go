package breaking

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/server/admit"
)

// hardChanges look safe at first sight. Each has the root's schema before and after, with the status subresource.
// Those with a rule do harm to the object.
var hardChanges = map[string]struct{ old, current, object, rule string }{
	"a new default meets the second branch of a oneOf": {
		old:     inSpec(`{url: {type: string}}, oneOf: [{required: [url]}, {required: [path]}]`),
		current: inSpec(`{url: {type: string}, path: {type: string, default: /}}, oneOf: [{required: [url]}, {required: [path]}]`),
		object:  `spec: {url: a}`, rule: "default-changed",
	},
	"a new default makes two structs differ": {
		old:     inSpec(`{a: {type: object}, b: {type: object}}, ` + celRule(`dyn(self.a) == dyn(self.b)`)),
		current: inSpec(`{a: {type: object}, b: {type: object, properties: {c: {type: string, default: c}}}}, ` + celRule(`dyn(self.a) == dyn(self.b)`)),
		object:  `spec: {a: {}, b: {}}`, rule: "default-changed",
	},
	"a new default is refused once it has its own defaults": {
		old:     inSpec(`{}`),
		current: inSpec(`{a: {type: object, default: {}, maxProperties: 0, properties: {b: {type: string, default: b}}}}`),
		object:  `spec: {}`, rule: "default-changed",
	},
	"a rule compares a new default that has a null in a map": {
		old: inSpec(`{}, ` + celRule(`self == self`)),
		current: inSpec(`{a: {type: object, default: {b: null}, additionalProperties: {x-kubernetes-preserve-unknown-fields: true}}}, ` +
			celRule(`self == self`)),
		object: `spec: {}`, rule: "default-changed",
	},
	"a null no longer turns into the default": {
		old:     inSpec(`{a: {type: integer, default: 1}}`),
		current: inSpec(`{a: {type: integer, default: 1, nullable: true}}`),
		object:  `spec: {a: null}`, rule: "nullable-added",
	},
	"a null meets an enum": {
		old:     inSpec(`{a: {type: string, enum: [a]}}`),
		current: inSpec(`{a: {type: string, enum: [a], nullable: true}}`),
		object:  `spec: {a: null}`, rule: "nullable-added",
	},
	"multipleOf becomes a half": {
		old: inSpec(`{a: {type: number, multipleOf: 1}}`), current: inSpec(`{a: {type: number, multipleOf: 0.5}}`),
		object: `spec: {a: 2}`, rule: "bound-tightened",
	},
	"multipleOf becomes a larger fraction": {
		old: inSpec(`{a: {type: number, multipleOf: 5}}`), current: inSpec(`{a: {type: number, multipleOf: 2.5}}`),
		object: `spec: {a: 5}`, rule: "bound-tightened",
	},
	"a smaller multipleOf makes the quotient too large": {
		old: inSpec(`{a: {type: number, multipleOf: 4294967296}}`), current: inSpec(`{a: {type: number, multipleOf: 2}}`),
		object: `spec: {a: -1.0e+19}`, rule: "bound-tightened",
	},
	"an exclusive maximum is truncated": {
		old: inSpec(`{a: {type: number, maximum: 10}}`), current: inSpec(`{a: {type: number, maximum: 10.5, exclusiveMaximum: true}}`),
		object: `spec: {a: 10}`, rule: "bound-tightened",
	},
	"a maximum overflows": {
		old: inSpec(`{a: {type: integer, maximum: 10}}`), current: inSpec(`{a: {type: integer, maximum: 9223372036854775807}}`),
		object: `spec: {a: 1}`, rule: "bound-tightened",
	},
	"a new rule counts on the default of status": {
		old:     inStatus(`{}`),
		current: inStatus(`{a: {type: integer}}`) + ", " + celRule(`!has(self.status.a) || self.status.a >= 0`),
		object:  `{}`, rule: "cel-rule-added",
	},
	"a rule loses its guard for status": {
		old:     inStatus(`{a: {type: integer, default: 0}}`) + ", " + celRule(`!has(self.status) || self.status.a >= 0`),
		current: inStatus(`{a: {type: integer, default: 0}}`) + ", " + celRule(`self.status.a >= 0`),
		object:  `{}`, rule: "cel-rule-added",
	},
	"a status with a default becomes required": {
		old: inStatus(`{}`), current: inStatus(`{}`) + ", required: [status]", object: `{}`, rule: "field-required",
	},
	"a struct with a default inside becomes raw": {
		old:     inSpec(`{a: {type: boolean, default: true}}`),
		current: inSpec(`{}, x-kubernetes-preserve-unknown-fields: true`),
		object:  `spec: {}`, rule: "field-removed",
	},
	"whole bounds loosen, beside a default that no rule reads": {
		old:     inSpec(`{a: {type: integer, maximum: 10, multipleOf: 4}}, ` + celRule(`!has(self.a) || self.a != 8`)),
		current: inSpec(`{a: {type: integer, maximum: 20, multipleOf: 2}, b: {type: string, default: b}}, ` + celRule(`!has(self.a) || self.a != 8`)),
		object:  `spec: {a: 4}`,
	},
}

func inSpec(fields string) string {
	return "properties: {spec: {type: object, properties: " + fields + "}}"
}

func inStatus(fields string) string {
	return "properties: {status: {type: object, default: {}, properties: " + fields + "}}"
}

func celRule(text string) string { return `x-kubernetes-validations: [{rule: "` + text + `"}]` }

func TestHardChangesGetTheServersVerdict(t *testing.T) {
	for name, change := range hardChanges {
		t.Run(name, func(t *testing.T) {
			serveRoot := func(keywords string) server {
				s, installs := serve(t.Context(), parsed[props](t, "{type: object, "+keywords+"}"), true)
				if !installs {
					t.Fatal("the server refuses", keywords)
				}
				return s
			}
			old, current := serveRoot(change.old), serveRoot(change.current)
			request := admit.Request{Sent: &unstructured.Unstructured{Object: parsed[map[string]any](t, change.object)}}
			request.Sent.SetName("a")
			answer, result := old.send(t, request)
			if answer.Refusal != nil {
				t.Fatal(answer.Refusal)
			}
			if harm := current.harmTo(t, []exchange{{request, result}}, old); (harm == "") != (change.rule == "") {
				t.Errorf("the harm is %q", harm)
			}
			if rule := firstRuleAgainst(old, current); rule != change.rule {
				t.Errorf("diff reports %q, and not %q", rule, change.rule)
			}
		})
	}
}

func parsed[T any](t *testing.T, text string) (value T) {
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}
