package manifest

import (
	"cmp"
	"encoding/json"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// Value is a document as JSON, or an item of one.
type Value struct {
	JSON []byte
	Pos  token.Position

	in Document
	// node returns nil if the places inside the value are not known.
	node func() *yaml.Node
}

// Object is a value that is no list. APIVersion and Kind are empty if it does not state them as text.
type Object struct {
	Value
	APIVersion, Kind string
}

// Objects returns the value itself, or else the items of an array or List.
func (v Value) Objects() []Object { return v.objects(Object{}) }

// objects gives an item the type that its list implies, which the server leaves out of some.
func (v Value) objects(implied Object) []Object {
	var head struct {
		APIVersion string            `json:"apiVersion"`
		Kind       string            `json:"kind"`
		Items      []json.RawMessage `json:"items"`
	}
	var steps []string
	// What is of another shape stays empty, and so is no Kubernetes object.
	if v.JSON[0] == '[' {
		_ = json.Unmarshal(v.JSON, &head.Items)
	} else {
		_ = utiljson.Unmarshal(v.JSON, &head)
		steps = []string{"items"}
	}
	itemKind, isNamedList := strings.CutSuffix(head.Kind, "List")
	if v.JSON[0] != '[' && (!isNamedList || head.Items == nil) {
		return []Object{{v, cmp.Or(head.APIVersion, implied.APIVersion), cmp.Or(head.Kind, implied.Kind)}}
	}
	implied = Object{}
	if itemKind != "" {
		implied = Object{APIVersion: head.APIVersion, Kind: itemKind}
	}
	var objects []Object
	for i, data := range head.Items {
		path := slices.Concat(steps, []string{strconv.Itoa(i)})
		item := Value{JSON: data, Pos: v.Pos, in: v.in, node: func() *yaml.Node { return v.find(path) }}
		objects = append(objects, item.objects(implied)...)
	}
	return objects
}

// Locate returns the place of what some keys and indexes lead to, or of the last of them that is there.
func (v Value) Locate(steps ...string) token.Position {
	node := v.node()
	if node == nil {
		return v.Pos
	}
	pos := v.in.positionOf(node)
	for _, step := range steps {
		var key *yaml.Node
		if key, node = entry(node, step); node == nil {
			break
		}
		pos = v.in.positionOf(key)
	}
	return pos
}

func (v Value) find(steps []string) *yaml.Node {
	node := v.node()
	for _, step := range steps {
		if node != nil {
			_, node = entry(node, step)
		}
	}
	return node
}

const mergeKey = "<<"

// entry returns the key and value that win. An item is its own key.
func entry(node *yaml.Node, step string) (key, value *yaml.Node) {
	node = cmp.Or(node.Alias, node)
	if i, err := strconv.Atoi(step); err == nil && node.Kind == yaml.SequenceNode && 0 <= i && i < len(node.Content) {
		return node.Content[i], node.Content[i]
	}
	for i := len(node.Content) - 2; i >= 0 && node.Kind == yaml.MappingNode; i -= 2 {
		key, value := node.Content[i], node.Content[i+1]
		if key.Value == step {
			return key, value
		}
		if key.Value != mergeKey {
			continue
		}
		merged := []*yaml.Node{value}
		if value.Kind == yaml.SequenceNode {
			merged = value.Content
		}
		for _, other := range merged {
			if key, value := entry(other, step); value != nil {
				return key, value
			}
		}
	}
	return nil, nil
}

// Repeat is a key that its mapping has had before.
type Repeat struct {
	Key string
	Pos token.Position
}

// Repeats returns all repeated keys in the value. The JSON has only the last entry for each.
func (v Value) Repeats() []Repeat {
	var repeats []Repeat
	var search func(*yaml.Node)
	search = func(node *yaml.Node) {
		for _, key := range repeatedKeys(node) {
			repeats = append(repeats, Repeat{key.Value, v.in.positionOf(key)})
		}
		for _, child := range node.Content {
			search(child)
		}
	}
	if node := v.node(); node != nil {
		search(node)
	}
	return repeats
}

// EmbeddedJSON returns the one value of the document that a string of v holds, or nil if that has
// none or several. It counts towards the limits of the file. Its error is a diagnostic.
func (v Value) EmbeddedJSON(text string, steps ...string) ([]byte, error) {
	document := Document{Text: text, aliased: v.in.aliased}
	values, err := document.Values()
	if err != nil {
		// Only an error needs the place, for which all of v is parsed again.
		document.Pos = v.startOfText(steps)
		values, err = document.Values()
	}
	if err != nil || len(values) != 1 {
		return nil, err
	}
	return values[0].JSON, nil
}

func (v Value) startOfText(steps []string) token.Position {
	pos := v.Locate(steps...)
	if node := v.find(steps); node != nil && node.Style == yaml.LiteralStyle {
		pos.Line = v.in.positionOf(node).Line + 1
	}
	pos.Column = 0
	return pos
}
