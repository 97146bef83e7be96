package probe

import (
	"math"
	"math/rand/v2"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// sampler makes random values, of only those fields that some rules mention. Its seed is
// fixed, so that each run finds the same.
type sampler struct {
	random    *rand.Rand
	mentioned nodeSet
	// texts and numbers hold the rules' literals, on which their branches turn.
	texts   []string
	numbers []int64
	// density is the chance of an optional field.
	density float64
}

func newSampler(readings ...*Reading) *sampler {
	s := &sampler{random: rand.New(rand.NewPCG(1, 1)), mentioned: nodeSet{}, texts: []string{"a", ""}, numbers: []int64{0, 1}}
	for _, reading := range readings {
		for n := range reading.Mentioned {
			s.mentioned[n] = true
		}
		for _, literal := range reading.literals {
			switch literal := literal.(type) {
			case string:
				s.texts = append(s.texts, literal)
			case int64:
				s.numbers = append(s.numbers, literal-1, literal, literal+1)
			}
		}
	}
	return s
}

func pick[T any](s *sampler, choices []T) T { return choices[s.random.IntN(len(choices))] }

var formatSamples = map[string]string{
	"date-time": "2000-01-01T00:00:00Z", "date": "2000-01-01", "duration": "1s", "byte": "YQ==",
}

func (s *sampler) sample(n *schema.Node) any {
	var listed any
	if len(n.Schema.Enum) > 0 && utiljson.Unmarshal(pick(s, n.Schema.Enum).Raw, &listed) == nil {
		return listed
	}
	switch kind := n.Schema.Type; {
	case kind == "boolean":
		return pick(s, []bool{false, true})
	case kind == "integer", kind == "number", n.Schema.XIntOrString && s.random.IntN(2) == 0:
		return s.number(n)
	case n.Schema.XIntOrString:
		return "1"
	case kind == "string":
		return s.text(n)
	case kind == "array":
		return s.list(n)
	}
	return s.object(n)
}

func (s *sampler) number(n *schema.Node) int64 {
	number := pick(s, s.numbers)
	if n.Schema.Minimum != nil {
		number = max(number, int64(math.Ceil(*n.Schema.Minimum)))
	}
	if n.Schema.Maximum != nil && *n.Schema.Maximum < float64(number) {
		number = int64(*n.Schema.Maximum)
	}
	return number
}

func (s *sampler) text(n *schema.Node) string {
	if text, isKnown := formatSamples[n.Schema.Format]; isKnown {
		return text
	}
	text := pick(s, s.texts)
	if text == "" && (n.Schema.MinLength != nil || n.Schema.Pattern != "") {
		return s.texts[0]
	}
	return text
}

// mostElements is enough for a rule that compares the elements of a list.
const mostElements = 2

func (s *sampler) list(n *schema.Node) []any {
	items := []any{}
	length := s.random.Int64N(mostElements + 1)
	if n.Schema.MinItems != nil {
		length = max(length, min(*n.Schema.MinItems, mostElements))
	}
	if n.Schema.MaxItems != nil {
		length = min(length, *n.Schema.MaxItems)
	}
	for element := n.Child(schema.Element); element != nil && int64(len(items)) < length; {
		items = append(items, s.sample(element))
	}
	return items
}

func (s *sampler) object(n *schema.Node) map[string]any {
	fields := map[string]any{}
	if n.Name == "metadata" {
		fields["name"] = s.texts[0]
	}
	for _, child := range n.Children {
		switch {
		case !s.mentioned[child]:
		case !child.IsProperty():
			fields[pick(s, s.texts)] = s.sample(child)
		case !mayBeUnset(child) || s.random.Float64() < s.density:
			fields[child.Name] = s.sample(child)
		}
	}
	return fields
}
