package crd

import (
	"bytes"
	"encoding/json"

	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/files/output"
)

// asJSON returns the job that writes a CRD as JSON, laid out as jq does it.
func asJSON(file output.Job) output.Job {
	return output.Job{Path: file.Path, Sources: file.Sources, Order: file.Order, Render: func() ([]byte, error) {
		content, err := file.Render()
		if err != nil {
			return nil, err
		}
		return toJSON(content)
	}}
}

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
