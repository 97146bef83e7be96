package e2e

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// inventor makes values for a schema, of which some are wrong.
type inventor struct {
	*rand.Rand
	// faultRate is the chance of a mistake at each node.
	faultRate float64
	// matching holds the texts that each pattern takes.
	matching map[string][]string
}

func oneOf[T any](i *inventor, choices ...T) T { return choices[i.IntN(len(choices))] }

func (i *inventor) chance(p float64) bool { return i.Float64() < p }

var (
	someTexts = []string{
		"a", "b", "web", "Ready", "example.com", "a.b/c", "/", "/api", "1", "5s", "100Mi", "HTTP", "http://127.0.0.1", "*.example.com",
	}
	textOfFormat = map[string]string{"date-time": "2000-01-01T00:00:00Z", "byte": "YQ==", "ipv4": "10.0.0.1", "k8s-short-name": "a"}
)

func (i *inventor) value(s *apiextensionsv1.JSONSchemaProps, depth int) any {
	var listed any
	switch {
	case i.chance(i.faultRate):
		return oneOf[any](i, nil, "", "No Way!", strings.Repeat("x", 300), int64(-1), int64(1)<<40, 0.3, true, []any{}, map[string]any{})
	case len(s.Enum) > 0 && utiljson.Unmarshal(oneOf(i, s.Enum...).Raw, &listed) == nil:
		return listed
	case s.Type == "boolean":
		return i.chance(0.5)
	case s.Type == "integer", s.Type == "number", s.XIntOrString && i.chance(0.5):
		low := int64(0)
		if s.Minimum != nil {
			low = int64(*s.Minimum)
		}
		return low + i.Int64N(5)
	case s.Type == "array":
		items := []any{}
		for range oneOf(i, 0, 1, 1, 1, 1, 2, 2, 3) {
			items = append(items, i.value(s.Items.Schema, depth+1))
		}
		return items
	case s.Type == "object":
		return i.object(s, depth)
	}
	return i.text(s)
}

func (i *inventor) text(s *apiextensionsv1.JSONSchemaProps) string {
	if text := textOfFormat[s.Format]; text != "" {
		return text
	}
	if i.matching[s.Pattern] == nil {
		pattern := regexp.MustCompile(s.Pattern)
		i.matching[s.Pattern] = slices.DeleteFunc(slices.Clone(someTexts), func(text string) bool { return !pattern.MatchString(text) })
	}
	if len(i.matching[s.Pattern]) == 0 {
		return "a"
	}
	return oneOf(i, i.matching[s.Pattern]...)
}

func (i *inventor) object(s *apiextensionsv1.JSONSchemaProps, depth int) map[string]any {
	object := map[string]any{}
	// About three optional fields at the top, and fewer below.
	density := min(0.8, 4/float64(len(s.Properties)+1)/float64(max(depth, 1)))
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		if slices.Contains(s.Required, name) && !i.chance(i.faultRate) || i.chance(density) {
			object[name] = i.value(new(s.Properties[name]), depth+1)
		}
	}
	if others := s.AdditionalProperties; others != nil && others.Schema != nil {
		for range i.IntN(4) {
			object[oneOf(i, "a", "b", "a.b/c", "a.b")] = i.value(others.Schema, depth+1)
		}
	} else if i.chance(2 * i.faultRate) {
		object["unheardOf"] = "a"
	}
	if s.XEmbeddedResource {
		object["apiVersion"], object["kind"], object["metadata"] = "v1", oneOf(i, "Pod", "Pod", ""), i.metadata("inner")
	}
	return object
}

func (i *inventor) metadata(name string) map[string]any {
	metadata := map[string]any{"name": name}
	owner := map[string]any{"apiVersion": "v1", "kind": "Pod", "name": "a", "uid": "1"}
	if i.chance(0.3) {
		metadata["labels"] = map[string]any{"app": "a"}
	}
	if i.chance(2 * i.faultRate) {
		maps.Copy(metadata, oneOf(i,
			map[string]any{"labels": map[string]any{"no way": "a"}},
			map[string]any{"labels": map[string]any{"app": true}},
			map[string]any{"annotations": map[string]any{"a/b/c": ""}},
			map[string]any{"finalizers": []any{"no way"}},
			map[string]any{"ownerReferences": []any{map[string]any{"name": "a"}}},
			map[string]any{"ownerReferences": []any{owner, owner}},
			map[string]any{"lables": map[string]any{}},
		))
	}
	return metadata
}

// edited returns a value of which a few parts are new or gone.
func (i *inventor) edited(value any, s *apiextensionsv1.JSONSchemaProps, depth int) any {
	if depth > 1 && i.chance(0.15) {
		return i.value(s, depth)
	}
	switch value := value.(type) {
	case []any:
		for index, item := range value {
			if s.Items != nil {
				value[index] = i.edited(item, s.Items.Schema, depth+1)
			}
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			switch property, isDescribed := s.Properties[name]; {
			case depth == 0 && name != "spec" && name != "status":
			case i.chance(0.05):
				delete(value, name)
			case isDescribed:
				value[name] = i.edited(value[name], &property, depth+1)
			case s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil:
				value[name] = i.edited(value[name], s.AdditionalProperties.Schema, depth+1)
			}
		}
	}
	return value
}
