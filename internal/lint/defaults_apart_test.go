package lint

import (
	"fmt"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestDefaultsGetTheServersVerdictApart(t *testing.T) {
	const (
		positive = `{type: integer, x-kubernetes-validations: [{rule: self > 0}]}`
		item     = `{type: object, properties: {a: ` + positive + `, b: {type: object, additionalProperties: ` + positive + `}}}`
		list     = `spec: {type: array, maxItems: 4, items: ` + item + `, default: %s}`
		key      = `{type: integer, default: 1, x-kubernetes-validations: [{rule: self > 0}]}`
	)
	for properties, wantsAccepted := range map[string]bool{
		fmt.Sprintf(list, `[]`):                  true,
		fmt.Sprintf(list, `[{a: 1, b: {k: 1}}]`): true,
		fmt.Sprintf(list, `[{a: 1}, {a: 0}]`):    false,
		fmt.Sprintf(list, `[{b: {k: 0}}]`):       false,
		fmt.Sprintf(list, `[{unknown: 1}]`):      false,
		fmt.Sprintf(list, `[{a: text}]`):         false,

		`spec: {type: object, default: {}, properties: {a: {type: integer, x-kubernetes-validations: [{rule: self.b}]}}}`:               false,
		`spec: {type: object, default: {}, properties: {a: {type: integer, default: 0, x-kubernetes-validations: [{rule: self > 0}]}}}`: false,

		`spec: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a], items: {type: object, properties: {a: ` + key + `}}}`: true,
		`metadata: {type: object, properties: {name: {type: string, default: a, x-kubernetes-validations: [{rule: "self != ''"}]}}}`:             false,
	} {
		var root props
		testmodule.Check(t, yaml.UnmarshalStrict([]byte("{type: object, properties: {"+properties+"}}"), &root))
		crd := crdOf(root)
		errs, err := validateAsNew(t.Context(), &crd)
		testmodule.Check(t, err)
		_, isConclusive := validateQuickly(t.Context(), &crd)
		if (len(errs) == 0) != wantsAccepted || isConclusive != wantsAccepted {
			t.Errorf("%s: conclusive is %t, and the server says %v", properties, isConclusive, errs)
		}
	}
}
