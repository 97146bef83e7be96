package helm

import (
	"encoding/json"

	"sigs.k8s.io/yaml"
)

// values is the part of the chart's values.yaml that decides on a finding.
type values struct {
	CRDs struct {
		Keep json.RawMessage `json:"keep"`
	} `json:"crds"`
	NamespaceInNames json.RawMessage `json:"namespaceInNames"`
}

// defaultValues returns what a release gets that sets nothing itself.
func (c *chart) defaultValues() values {
	var defaults values
	// A section may be a boolean, which leaves its part empty and the others filled. Helm reports a broken file.
	_ = yaml.Unmarshal([]byte(c.disk.read("values.yaml")), &defaults)
	return defaults
}

// isOff reads a switch as the templates do.
func isOff(value json.RawMessage) bool { return string(value) == `false` || string(value) == `"false"` }
