package crd

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v2"
)

// contentOf returns a value as the maps, lists and scalars of its JSON.
func contentOf[T any](value T) (content map[string]any, err error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&content)
	return content, err
}

// document returns JSON content as a YAML document, with the bytes that controller-gen gives it.
func document(content map[string]any) ([]byte, error) {
	text, err := yaml.Marshal(forYAML(content))
	return append([]byte("---\n"), text...), err
}

// forYAML changes a value into what the YAML library should see. controller-gen has that library
// parse the JSON, which decides how a number is written and folds a text at U+0085.
func forYAML(value any) any {
	switch typed := value.(type) {
	case json.Number:
		return parsedAsYAML(typed)
	case string:
		if strings.Contains(typed, "\u0085") {
			return parsedAsYAML(typed)
		}
	case []any:
		for i, item := range typed {
			typed[i] = forYAML(item)
		}
	case map[string]any:
		hasDigits := false
		for key, entry := range typed {
			typed[key] = forYAML(entry)
			hasDigits = hasDigits || strings.ContainsAny(key, "0123456789")
		}
		if hasDigits {
			return inOneOrder(typed)
		}
	}
	return value
}

func parsedAsYAML(scalar any) (parsed any) {
	// A scalar that has come from JSON is both JSON and YAML.
	text, _ := json.Marshal(scalar)
	_ = yaml.Unmarshal(text, &parsed)
	return parsed
}

// inOneOrder sorts a map as the library does. The library reads digits as numbers, and for keys such
// as load1m, load5m and load15m its order has a cycle, so that it leaves the result to chance.
func inOneOrder(content map[string]any) yaml.MapSlice {
	keys := slices.Sorted(maps.Keys(content))
	slices.SortStableFunc(keys, func(a, b string) int {
		if text, _ := yaml.Marshal(map[string]int{a: 1, b: 2}); bytes.HasSuffix(text, []byte("2\n")) {
			return -1
		}
		return 1
	})
	var entries yaml.MapSlice
	for _, key := range keys {
		entries = append(entries, yaml.MapItem{Key: key, Value: content[key]})
	}
	return entries
}
