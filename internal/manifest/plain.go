package manifest

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	kubectlyaml "go.yaml.in/yaml/v2"
)

// plainJSON converts a text with kubectl's parser alone, if it is one mapping with nothing to
// report or to measure: no aliases, no repeated keys and only texts as keys. Most are, and the
// other parser, which knows the places, would double the time.
func plainJSON(text string) (data []byte, isPlain bool) {
	mayHaveAliases := strings.Contains(text, "&") && strings.Contains(text, "*")
	if mayHaveAliases {
		return nil, false
	}
	decoder := kubectlyaml.NewDecoder(strings.NewReader(text))
	decoder.SetStrict(true)
	var first, second any
	if decoder.Decode(&first) != nil || !errors.Is(decoder.Decode(&second), io.EOF) {
		return nil, false
	}
	content, _ := withTextKeys(first, 0)
	if _, isMapping := content.(map[string]any); !isMapping {
		return nil, false
	}
	data, err := json.Marshal(content)
	return data, err == nil
}

// withTextKeys gives decoded YAML the types of JSON. It gives up at any other key, and at the limit of nesting.
func withTextKeys(value any, level int) (converted any, isPlain bool) {
	if level >= deepestNesting {
		return nil, false
	}
	switch value := value.(type) {
	case map[any]any:
		entries := make(map[string]any, len(value))
		for key, child := range value {
			name, isText := key.(string)
			if entries[name], isPlain = withTextKeys(child, level+1); !isText || !isPlain {
				return nil, false
			}
		}
		return entries, true
	case []any:
		for i, item := range value {
			if value[i], isPlain = withTextKeys(item, level+1); !isPlain {
				return nil, false
			}
		}
	}
	return value, true
}
