package v1

import "example.com/dep/internal"

type Rule struct {
	Inner   rule           `json:"inner,omitzero"`
	Mode    internal.Mode  `json:"mode,omitempty"`
	Limit   internal.Limit `json:"limit,omitzero"`
	Coded   internal.Coded `json:"coded,omitzero"`
	TLS     bool           `json:"tls,omitempty"`
	WithTLS bool           `json:"withTLS,omitempty"`
}

type rule struct {
	Name string `json:"name,omitempty"`
}
