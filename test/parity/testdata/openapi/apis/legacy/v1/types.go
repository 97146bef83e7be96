// Package v1 chooses its types one by one, and has no prefix for model names.
package v1

// Chosen is known by its Go name.
// +k8s:openapi-gen=true
type Chosen struct {
	Named *Named `json:"named,omitempty"`
}

// +k8s:openapi-gen=true
type Named struct {
	Names []string `json:"names"`
}

func (Named) OpenAPIModelName() string { return "com.example.Named" }

type NotChosen struct{}
