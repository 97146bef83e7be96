package versions

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"testing"
)

var verdicts = flag.Int("verdicts", 600, "how many writes a policy and a schema both judge")

// strictSpec has each keyword that a policy writes as CEL, and rules that a policy must rewrite.
const strictSpec = `
// rule: !has(self.low) || !has(self.high) || self.low <= self.high
// rule: self.retries < 4 || has(self.mode)
// rule: !has(self.from) || !has(self.until) || self.until - self.from >= duration('1h')
// rule: self.?max__dash__size.orValue(0) != 7 && (!has(self.__namespace__) || self.__namespace__ != 'kube')
// rule: has(self.mode) || !has(oldSelf.mode)
// +kubebuilder:validation:Minimum=0
// +kubebuilder:validation:ExclusiveMaximum=true
// +kubebuilder:validation:Maximum=10
Low *int32
// +kubebuilder:validation:MultipleOf=2
// +kubebuilder:validation:XValidation:rule="self >= oldSelf"
High *int32
// +kubebuilder:default=3
Retries *int32
// +kubebuilder:validation:Enum=fast;slow
Mode string
// +kubebuilder:validation:MinLength=2
// +kubebuilder:validation:MaxLength=3
// +kubebuilder:validation:Pattern=^[^x]+$
Word *string
// +kubebuilder:validation:Format=date-time
From string
// +kubebuilder:validation:Format=date-time
Until string
// +kubebuilder:validation:Format=uuid
Token string
// +kubebuilder:validation:Format=ipv4
Address string
MaxSize *int32 ` + "`json:\"max-size,omitempty\"`" + `
Namespace string
// +listType=set
// +kubebuilder:validation:MaxItems=2
// +kubebuilder:validation:items:MaxLength=1
Tags []string
// +kubebuilder:validation:MaxProperties=2
// +kubebuilder:validation:XValidation:rule="self.all(key, key != 'no' && self[key].weight != 9)"
Named map[string]Port
// +listType=map
// +listMapKey=name
// +kubebuilder:validation:MaxItems=9
// +kubebuilder:validation:XValidation:rule="self.filter(port, port.weight > 1).size() < 2 && !self.exists(port, port.name in ['x', 'y'])"
Ports []Port
// +nullable
// +kubebuilder:validation:Minimum=1
Spare *int32
// +kubebuilder:validation:XValidation:rule="!oldSelf.hasValue() ? self == 0 : self == oldSelf.value() + 1",optionalOldSelf=true
Round *int32
types:
type Port struct {
// +kubebuilder:validation:MaxLength=9
// +required
Name string
// +kubebuilder:default=1
// +kubebuilder:validation:Maximum=9
// +kubebuilder:validation:XValidation:rule="self != 5 || oldSelf == 5"
Weight *int32
}`

var strictValues = map[string][]string{
	"low": {"0", "4", "9", "10", "-1"}, "high": {"4", "8", "8", "3"}, "retries": {"0", "4"}, "mode": {`"fast"`, `"slow"`, `"Fast"`},
	"word": {`"ab"`, `"äöü"`, `"a"`, `"abcd"`, `"ax"`}, "from": {`"2020-01-01T00:00:00Z"`, `"2020-01-01T05:00:00+02:00"`, `"noon"`},
	"until": {`"2020-01-01T03:30:00Z"`, `"2021-01-01T00:00:00Z"`}, "token": {`"123e4567-e89b-12d3-a456-426614174000"`, `"123"`},
	"address": {`"10.0.0.1"`, `"::1"`, `"10.0.0"`}, "max-size": {"1", "7"}, "namespace": {`"a"`, `"kube"`},
	"tags": {`[]`, `["a","b"]`, `["a","a"]`, `["ab"]`, `["a","b","c"]`}, "spare": {"null", "1", "0"}, "round": {"0", "0", "1"},
	"named": {`{"a":{"name":"a"}}`, `{"a":{"name":"a","weight":5}}`, `{"no":{"name":"a"}}`, `{"a":{"name":"a","weight":9}}`, `{"a":{}}`},
	"ports": {`[{"name":"a"},{"name":"b","weight":2}]`, `[{"name":"b","weight":5}]`, `[{"name":"a"},{"name":"a"}]`, `[{"name":"x"}]`,
		`[{"name":"a","weight":2},{"name":"b","weight":3}]`, `[{"name":"a","weight":10}]`, `[{"weight":1}]`},
}

// The oracle is the server's own validation: a write through a version without any rules must get
// the same verdict from the hub's policy as the same write gets from the hub's endpoint.
func TestThePolicyAgreesWithTheSchema(t *testing.T) {
	lax := regexp.MustCompile(`(?m)^// (rule|\+kubebuilder|\+list|\+required).*\n`).ReplaceAllString(strictSpec, "")
	agree := func(c client) {
		dice, tally := newAPI(*firstSeed), map[string]int{}
		var spec object
		for i := range *verdicts {
			isCreate := spec == nil || i%10 == 0
			next := maps.Clone(spec)
			if isCreate {
				next, spec, c.name = object{}, nil, fmt.Sprint("w", i)
			}
			for range 1 + dice.IntN(2) {
				name := pick(dice, slices.Sorted(maps.Keys(strictValues))...)
				if next[name] = fromJSON(pick(dice, strictValues[name]...)); dice.oneIn(8) {
					delete(next, name)
				}
			}
			// The policy lets an unchanged value pass, and this rule of the schema does not.
			if next["round"] == spec["round"] {
				delete(next, "round")
			}
			send := map[bool]func(client, string, string) error{true: client.create, false: client.replace}[isCreate]
			bySchema := send(c.named("direct-"+c.name), "v1", toJSON(object{"spec": next}))
			byPolicy := send(c, "v1alpha1", toJSON(object{"spec": next}))
			if (bySchema == nil) != (byPolicy == nil) {
				c.Fatalf("from %s to %s\nthe schema says %v\nthe policy says %v", toJSON(spec), toJSON(next), bySchema, byPolicy)
			}
			if tally[fmt.Sprint("taken: ", bySchema == nil)]++; bySchema == nil {
				spec = next
			}
		}
		if c.Log(tally); min(tally["taken: true"], tally["taken: false"]) < *verdicts/5 {
			c.Error("one verdict is too rare")
		}
	}
	eachBackend(t, func(t *testing.T, server backend) {
		tell(t, server, []story{once("keywords and rules", strictSpec, lax, agree)})
	})
}
