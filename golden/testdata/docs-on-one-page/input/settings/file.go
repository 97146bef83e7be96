package settings

import "time"

// File is the operator's config file.
type File struct {
	Common
	// Workers is how many widgets are handled at once.
	Workers int32 `json:"workers"`
	// Ratio has no tag.
	Ratio float64
	// Patience has only a yaml tag.
	Patience time.Duration `yaml:"max_wait,omitempty"`
	Secret string `yaml:"-"`
	Log   *Log           `json:"log,omitempty"`
	Extra map[string]any `json:"extra,omitempty"`
}

type Common struct {
	Kind string `json:"kind"`
}

type Log struct {
	// Outputs are written in turn.
	Outputs []string `json:"outputs,omitempty"`
}
