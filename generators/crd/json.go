package crd

import (
	"bytes"
	"encoding/json"

	"sigs.k8s.io/yaml"
)

// toJSON turns a YAML document into JSON, laid out as jq does it.
func toJSON(document []byte) ([]byte, error) {
	var content object
	keepingNumbers := func(d *json.Decoder) *json.Decoder { d.UseNumber(); return d }
	if err := yaml.Unmarshal(document, &content, keepingNumbers); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(content)
	return text.Bytes(), err
}
