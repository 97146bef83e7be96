package example

import (
	"fmt"
	"math"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

func (c choices) fieldsOf(n *schema.Node) map[string]any {
	fields := map[string]any{}
	for _, child := range n.Children {
		_, isChosen := c[child]
		if child.IsProperty() && (isChosen || child.IsRequired() && child.Schema.Default == nil) {
			fields[child.Name] = c.valueOf(child, 0)
		}
	}
	missing := func() bool { return n.Schema.MinProperties != nil && int64(len(fields)) < *n.Schema.MinProperties }
	element := n.Child(schema.Element)
	for i := 0; element != nil && i < mostElements && (missing() || i == 0); i++ {
		fields[numbered("key", i)] = c.valueOf(element, i)
	}
	for _, child := range n.Children {
		if child.IsProperty() && missing() && fields[child.Name] == nil {
			fields[child.Name] = c.valueOf(child, 0)
		}
	}
	if n.Schema.XEmbeddedResource {
		fields["apiVersion"], fields["kind"] = "v1", "ConfigMap"
	}
	return fields
}

// mostElements keeps an example short. A kind with a list that needs more items gets no example.
const mostElements = 16

func numbered(text string, index int) string {
	if index == 0 {
		return text
	}
	return fmt.Sprint(text, index+1)
}

// valueOf makes the elements of a list differ by their index.
func (c choices) valueOf(n *schema.Node, index int) any {
	listed := enumOf(n)
	switch element := n.Child(schema.Element); {
	case c[n] != nil:
		return c[n]
	case len(listed) > 0:
		return listed[index%len(listed)]
	case n.Schema.Type == "array" && element != nil:
		items := []any{}
		for i := range min(max(highest(n, minItems), 1), mostElements) {
			items = append(items, c.valueOf(element, int(i)))
		}
		return items
	case n.Schema.Type == "string":
		return textFor(n, index)
	case n.Schema.Type == "boolean":
		return true
	case n.Schema.Type == "integer", n.Schema.Type == "number", n.Schema.XIntOrString:
		return numberFor(n, index)
	}
	return c.fieldsOf(n)
}

type props = apiextensionsv1.JSONSchemaProps

func partsOf(n *schema.Node) []props { return append([]props{*n.Schema}, n.Schema.AllOf...) }

func minItems(s props) *int64  { return s.MinItems }
func minLength(s props) *int64 { return s.MinLength }

func highest(n *schema.Node, bound func(props) *int64) (value int64) {
	for _, part := range partsOf(n) {
		if stated := bound(part); stated != nil {
			value = max(value, *stated)
		}
	}
	return value
}

func enumOf(n *schema.Node) []any {
	var values []any
	for _, raw := range n.Schema.Enum {
		var value any
		if utiljson.Unmarshal(raw.Raw, &value) == nil && value != nil && value != "" {
			values = append(values, value)
		}
	}
	return values
}

func numberFor(n *schema.Node, index int) any {
	number := float64(1 + index)
	for _, s := range partsOf(n) {
		if s.Minimum != nil && (number < *s.Minimum || number == *s.Minimum && s.ExclusiveMinimum) {
			number = *s.Minimum + float64(index)
			if s.ExclusiveMinimum {
				number++
			}
		}
		if s.MultipleOf != nil && *s.MultipleOf > 0 {
			number = math.Ceil(number / *s.MultipleOf) * *s.MultipleOf
		}
		if s.Maximum != nil && (number > *s.Maximum || number == *s.Maximum && s.ExclusiveMaximum) {
			number = *s.Maximum
			if s.ExclusiveMaximum {
				number--
			}
		}
	}
	return number
}

var (
	textOfFormat = map[string]string{
		"date-time": "2030-01-01T00:00:00Z", "date": "2030-01-01", "duration": "1m", "byte": "ZXhhbXBsZQ==",
		"ipv4": "192.0.2.1", "ipv6": "2001:db8::1", "cidr": "192.0.2.0/24", "mac": "00:00:5e:00:53:01",
		"uri": "https://example.com", "email": "name@example.com", "hostname": "example.com",
		"uuid": "00000000-0000-4000-8000-000000000000", "uuid4": "00000000-0000-4000-8000-000000000000",
	}
	usualTexts = []string{
		"example", "example.com", "example.com/example", "https://example.com", "/example", "Example", "1m", "1", "192.0.2.1", "192.0.2.0/24",
	}
)

func textFor(n *schema.Node, index int) string {
	if text := textOfFormat[n.Schema.Format]; text != "" {
		return text
	}
	if slices.ContainsFunc(n.Types, func(t *load.Type) bool { return t.Is(load.MetaV1, "Duration") }) {
		return textOfFormat["duration"]
	}
	candidates := append([]string{numbered("example", index)}, usualTexts...)
	shortest := int(min(highest(n, minLength), 1<<12))
	for _, s := range partsOf(n) {
		if parsed, err := syntax.Parse(s.Pattern, syntax.Perl); err == nil && s.Pattern != "" {
			candidates = append(candidates, matching(parsed, 0), matching(parsed, 1), matching(parsed, shortest))
		}
	}
	candidates = append(candidates, strings.Repeat("x", max(shortest, 1)))
	return candidates[max(0, slices.IndexFunc(candidates, func(text string) bool { return fits(n, text) }))]
}

func fits(n *schema.Node, text string) bool {
	length := int64(utf8.RuneCountInString(text))
	return !slices.ContainsFunc(partsOf(n), func(s props) bool {
		matches, _ := regexp.MatchString(s.Pattern, text)
		return !matches || s.MinLength != nil && length < *s.MinLength || s.MaxLength != nil && length > *s.MaxLength
	})
}

// matching returns a text for a pattern, in which the outermost repeats run a number of times.
func matching(re *syntax.Regexp, repeats int) string {
	switch re.Op {
	case syntax.OpLiteral:
		return string(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpCharClass:
		return string(readableIn(re.Rune))
	case syntax.OpCapture, syntax.OpAlternate:
		return matching(re.Sub[0], repeats)
	case syntax.OpStar:
		return strings.Repeat(matching(re.Sub[0], 0), repeats)
	case syntax.OpPlus:
		return strings.Repeat(matching(re.Sub[0], 0), max(repeats, 1))
	case syntax.OpRepeat:
		return strings.Repeat(matching(re.Sub[0], 0), re.Min)
	case syntax.OpConcat:
		var text strings.Builder
		for _, part := range re.Sub {
			text.WriteString(matching(part, repeats))
		}
		return text.String()
	}
	return ""
}

// readableIn takes the ranges of a character class, as pairs.
func readableIn(ranges []rune) rune {
	for _, wanted := range "a1A" {
		for pair := range slices.Chunk(ranges, 2) {
			if pair[0] <= wanted && wanted <= pair[1] {
				return wanted
			}
		}
	}
	if len(ranges) == 0 {
		return 'a'
	}
	return ranges[len(ranges)-2]
}

// valuesToTry starts with the plainest, and goes on with those that a rule may be looking for.
func valuesToTry(n *schema.Node, literals []any) []any {
	values := append([]any{nil}, enumOf(n)...)
	if len(n.Schema.Enum) > 0 {
		return values
	}
	for _, literal := range literals {
		if _, isText := literal.(string); isText && n.Schema.Type == "string" {
			values = append(values, literal)
		}
		if number, isNumber := literal.(int64); isNumber && (n.Schema.Type == "integer" || n.Schema.Type == "number") {
			values = append(values, number, number+1, number-1)
		}
	}
	switch n.Schema.Type {
	case "string":
		for _, text := range usualTexts {
			values = append(values, text)
		}
	case "integer":
		values = append(values, int64(2))
	case "boolean":
		values = append(values, false)
	}
	return values
}
