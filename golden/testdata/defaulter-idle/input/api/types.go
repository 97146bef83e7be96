// +k8s:defaulter-gen=TypeMeta
package api

type TypeMeta struct{}

type Node struct {
	// +default=1
	Weight   int
	Children []Node
}

// Graph gets a function, since its tag is in the wrong comment.
// +k8s:defaulter-gen=false
type Graph struct {
	TypeMeta
	Root   Node
	ByName map[string]Node
}

// +k8s:defaulter-gen=yes

type Forest []Node

// +k8s:defaulter-gen=true

// Tended earns no warning, since its function may default the map.
type Tended struct {
	ByName map[string]Node
}

func SetDefaults_Tended(*Tended) {}

func SetDefaults_Nod(*Node) {}
