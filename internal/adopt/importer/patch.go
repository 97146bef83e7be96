package importer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf16"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/markers"
)

// keyword is one field of a schema.
type keyword struct {
	name  string
	index int
}

// keywords holds every keyword in the order of the Go fields, in which a list's type comes after its keys. A marker
// for keys needs the type first, so the two are swapped.
var keywords, keywordNamed = func() ([]keyword, map[string]keyword) {
	var all []keyword
	byName := map[string]keyword{}
	for field := range reflect.TypeFor[props]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		byName[name] = keyword{name, field.Index[0]}
		all = append(all, byName[name])
	}
	keys, listType := byName["x-kubernetes-list-map-keys"].index, byName["x-kubernetes-list-type"].index
	all[keys], all[listType] = all[listType], all[keys]
	return all, byName
}()

func (k keyword) of(node *props) reflect.Value { return reflect.ValueOf(node).Elem().Field(k.index) }

func (k keyword) copy(to, from *props) { k.of(to).Set(k.of(from)) }

// isIn is false for an empty list or map too, which a CRD's JSON leaves out.
func (k keyword) isIn(node *props) bool {
	value := k.of(node)
	return !value.IsZero() && (value.Kind() != reflect.Slice && value.Kind() != reflect.Map || value.Len() > 0)
}

// encode returns the keyword's JSON, or null if the node lacks it.
func (k keyword) encode(node *props) json.RawMessage {
	if !k.isIn(node) {
		return json.RawMessage("null")
	}
	return encode(k.of(node).Interface())
}

// encode returns the JSON of a part of a CRD, with < and & as they are.
func encode[T any](value T) json.RawMessage {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It has come from JSON.
	return bytes.TrimSpace(text.Bytes())
}

// patch is the argument schema of an override. Its values are JSON, or patches for the children.
type patch map[string]json.RawMessage

// ownDifferences returns the keywords of wanted that given has otherwise, apart from those that lead to children.
func ownDifferences(given, wanted props) patch {
	differences := patch{}
	for _, k := range keywords {
		leadsOn := k.name == "properties" || (k.name == "items" || k.name == "additionalProperties") && hasElements(k, &given) && hasElements(k, &wanted)
		switch {
		case leadsOn || !k.isIn(&given) && !k.isIn(&wanted):
		case k.name == "required" && sets.New(given.Required...).Equal(sets.New(wanted.Required...)):
		case !reflect.DeepEqual(k.of(&given).Interface(), k.of(&wanted).Interface()) && !bytes.Equal(k.encode(&given), k.encode(&wanted)):
			differences[k.name] = k.encode(&wanted)
		}
	}
	return differences
}

func hasElements(k keyword, node *props) bool {
	if k.name == "items" {
		return node.Items != nil && node.Items.Schema != nil
	}
	return node.Items == nil && elementOf(node) != nil
}

// patchBetween returns the patch that turns one schema into another.
func patchBetween(given, wanted props) patch {
	differences := ownDifferences(given, wanted)
	for _, k := range []keyword{keywordNamed["items"], keywordNamed["additionalProperties"]} {
		if hasElements(k, &given) && hasElements(k, &wanted) {
			differences.add(k.name, patchBetween(*elementOf(&given), *elementOf(&wanted)))
		}
	}
	// A struct of the import's own has the very map of the original.
	if reflect.ValueOf(given.Properties).Pointer() == reflect.ValueOf(wanted.Properties).Pointer() {
		return differences
	}
	fields := patch{}
	for name := range given.Properties {
		if _, isWanted := wanted.Properties[name]; !isWanted {
			fields[name] = json.RawMessage("null")
		}
	}
	for name, field := range wanted.Properties {
		if own, isGiven := given.Properties[name]; isGiven {
			fields.add(name, patchBetween(own, field))
		} else {
			fields[name] = encode(field)
		}
	}
	differences.add("properties", fields)
	return differences
}

func (p patch) add(key string, inner patch) {
	if len(inner) > 0 {
		p[key] = encode(inner)
	}
}

// overridesFor returns the lines of +crdsmith:override that turn one schema into another.
func overridesFor(given, wanted props) []string {
	const prefix = "+" + markers.OwnPrefix + "override:"
	var lines []string
	differences := patchBetween(given, wanted)
	// Many CRDs have a pod template without its thousand descriptions.
	if len(differences["properties"])+len(differences["items"])+len(differences["additionalProperties"]) > 0 {
		if shorter := patchBetween(withoutInnerDescriptions(given), wanted); len(encode(shorter)) < len(encode(differences)) {
			lines, differences = []string{prefix + "dropDescriptions=true"}, shorter
		}
	}
	if len(differences) > 0 {
		lines = append(lines, prefix+"schema="+inBackticks(encode(differences)))
	}
	return lines
}

func withoutInnerDescriptions(node props) props {
	stripped := func(inner props) props {
		inner = withoutInnerDescriptions(inner)
		inner.Description = ""
		return inner
	}
	if element := elementOf(&node); element != nil {
		return withElement(node, stripped(*element))
	}
	fields := map[string]props{}
	for name, field := range node.Properties {
		fields[name] = stripped(field)
	}
	node.Properties = fields
	return node
}

// withElement returns the schema of a list or map, with the schema of its elements replaced.
func withElement(container, element props) props {
	if container.Type == "array" {
		container.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &element}
	} else {
		container.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: &element}
	}
	return container
}

// inBackticks escapes what would end the marker's argument, or could not stand in a comment. In JSON, that is all inside strings.
func inBackticks(text json.RawMessage) string {
	var quoted strings.Builder
	for _, r := range string(text) {
		if r != '`' && !isUnprintable(r) {
			quoted.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&quoted, `\u%04x`, unit)
		}
	}
	return "`" + quoted.String() + "`"
}
