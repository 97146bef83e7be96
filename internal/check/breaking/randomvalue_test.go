package breaking

import (
	"maps"
	"math"
	"slices"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/check/breaking/celproof"
)

var (
	integerPool = []any{
		int64(0), int64(1), int64(2), int64(4), int64(5), int64(10), int64(11), int64(20), int64(-1), int64(-10),
		int64(math.MaxInt32), int64(1 << 32), int64(1<<53 + 1), int64(math.MaxInt64), int64(math.MinInt64),
	}
	fractionPool = []any{0.5, -0.5, 0.3, 2.5, 10.25, 10.5, 1e19, -1e19}
	stringPool   = []any{"", "a", "a", "aa", "b", "ab", "aaab", "1s", "YQ==", "2000-01-01T00:00:00Z", "1.2.3.4"}
)

// value returns a value of the schema's type, with only fields that the schema declares or preserves.
// Go could decode it, but it need not meet the other keywords.
func (d dice) value(s props) any {
	if len(s.Enum) > 0 {
		var listed any
		_ = utiljson.Unmarshal(pick(d, s.Enum...).Raw, &listed) // jsonOf has made it
		return listed
	}
	switch {
	case s.XIntOrString:
		return pick(d, slices.Concat(integerPool, stringPool)...)
	case s.Type == "integer":
		return pick(d, integerPool...)
	case s.Type == "number":
		return pick(d, slices.Concat(integerPool, fractionPool)...)
	case s.Type == "string":
		return pick(d, stringPool...)
	case s.Type == "boolean":
		return d.oneIn(2)
	case s.Type == "array":
		items := []any{}
		for range d.IntN(3) {
			items = append(items, d.valueOrNull(inheriting(s, *s.Items.Schema)))
		}
		return items
	case s.Type == "object":
		return d.fields(s)
	}
	return pick[any](d, int64(1), "a", map[string]any{"a": nil, "d": int64(1)}, []any{nil})
}

func (d dice) valueOrNull(s props) any {
	if d.oneIn(8) {
		return nil
	}
	return d.value(s)
}

func (d dice) fields(s props) map[string]any {
	fields := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		if slices.Contains(s.Required, name) || d.oneIn(2) {
			fields[name] = d.valueOrNull(s.Properties[name])
		}
	}
	for _, name := range fieldNames {
		_, isDeclared := s.Properties[name]
		switch element := elementOf(s); {
		case isDeclared || !d.oneIn(3):
		case element != nil:
			fields[name] = d.valueOrNull(*element)
		case orZero(s.XPreserveUnknownFields):
			fields[name] = d.valueOrNull(props{})
		}
	}
	if s.XEmbeddedResource {
		fields["apiVersion"], fields["kind"] = "v1", "Pod"
		fields["metadata"] = map[string]any{"name": "a", "labels": map[string]any{"a": "b"}}
	}
	return fields
}

// varied returns a value in which the part at some steps is new, as far as the schema has those steps.
func (d dice) varied(value any, s props, steps []string) any {
	if len(steps) == 0 || below(s, steps[0]) == nil {
		return d.valueOrNull(s)
	}
	inner := inheriting(s, *below(s, steps[0]))
	if s.Type == "array" {
		items, _ := value.([]any)
		if len(items) == 0 {
			items = []any{nil}
		}
		items[0] = d.varied(items[0], inner, steps[1:])
		return items
	}
	fields, isObject := value.(map[string]any)
	if !isObject {
		fields = d.fields(s)
	}
	name := strings.Replace(steps[0], celproof.Element, "a", 1)
	if fields[name] = d.varied(fields[name], inner, steps[1:]); len(steps) == 1 && d.oneIn(10) {
		delete(fields, name)
	}
	return fields
}
