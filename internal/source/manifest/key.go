package manifest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

// oldBooleans are booleans to kubectl's parser, but strings to the parser that knows the positions.
var oldBooleans = []string{"y", "n", "yes", "no", "on", "off"}

// nameKeys replaces the spelling of each key with its name, which is too slow to work out at every lookup.
func nameKeys(node *yaml.Node) {
	for _, child := range node.Content {
		nameKeys(child)
	}
	if node.Kind != yaml.MappingNode {
		return
	}
	for pair := range slices.Chunk(node.Content, 2) {
		if name := nameOf(pair[0]); name != pair[0].Value {
			// A copy, so that an alias of the key still finds its spelling.
			named := *pair[0]
			named.Value = name
			pair[0] = &named
		}
	}
}

// nameOf returns the name that a key has in the JSON, where on is "true" and 010 is "8".
func nameOf(key *yaml.Node) string {
	key = cmp.Or(key.Alias, key)
	isText := key.Tag == "!!str" && !slices.Contains(oldBooleans, strings.ToLower(key.Value))
	number, err := strconv.Atoi(key.Value)
	isDecimal := err == nil && strconv.Itoa(number) == key.Value
	if key.Style != 0 || isText || isDecimal {
		return key.Value
	}
	var entry map[string]int
	// A key that kubectl cannot read is reported with its document.
	_ = kubeyaml.Unmarshal([]byte(key.Value+": 0"), &entry)
	for name := range entry {
		return name
	}
	return key.Value
}

func repeatedKeys(node *yaml.Node) []*yaml.Node {
	if node.Kind != yaml.MappingNode {
		return nil
	}
	var repeated []*yaml.Node
	isSeen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, name := pair[0], pair[0].Value
		if cmp.Or(key.Alias, key).Kind == yaml.ScalarNode && name != mergeKey && isSeen[name] {
			repeated = append(repeated, key)
		}
		isSeen[name] = true
	}
	return repeated
}
