package idle

// +k8s:openapi-gen=yes
type Misspelt struct{}

// +k8s:openapi-model-package=
type NoPrefix struct{}

// +k8s:openapi-gen=true
type Text string

// +k8s:openapi-gen=true

// Detached is below a blank line.
type Detached struct {
	// +k8s:openapi-gen=true
	Name string `json:"name"`
}

// +k8s:openapi-gen=true
// +k8s:openapi-gen=x-kubernetes-bare
type Unions struct {
	Inlines        Inlines        `json:"inlines"`
	Twice          Twice          `json:"twice"`
	OnField        OnField        `json:"onField"`
	Discriminators Discriminators `json:"discriminators"`
	SameName       SameName       `json:"sameName"`
	Required       `json:",inline"`
}

// +union
type Inlines struct {
	NoPrefix `json:""`
}

// +union
type Twice struct {
	// +unionDeprecated
	A *string `json:"a,omitempty"`
}

type OnField struct {
	// +unionDeprecated
	// +union
	A *string `json:"a,omitempty"`
}

// +union
type Discriminators struct {
	// +unionDiscriminator
	A string `json:"a"`
	// +unionDiscriminator
	B string `json:"b"`
}

// +union
type SameName struct {
	A *string `json:"a,omitempty"`
	// +k8s:openapi-gen=false
	B *string `json:"a,omitempty"`
}

// +union
type Required struct {
	A *string `json:"a"`
}
