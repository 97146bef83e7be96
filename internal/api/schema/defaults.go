package schema

import (
	"bytes"
	"encoding/json"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// settleEmptyLists reads {} in a default as [] wherever the schema has a list. A marker has
// only the one spelling for both, and controller-tools tells them apart only at the top.
func settleEmptyLists(n *Node) {
	if settled := settledDefault(n); settled != nil {
		n.Schema.Default = &apiextensionsv1.JSON{Raw: settled}
	}
}

// settledDefault returns nil if the default stays as it is.
func settledDefault(n *Node) []byte {
	var value any
	stated := n.Schema.Default
	if stated == nil || !bytes.Contains(stated.Raw, []byte("{}")) || utiljson.Unmarshal(stated.Raw, &value) != nil {
		return nil
	}
	settled, err := json.Marshal(withEmptyLists(n, value))
	if err != nil || bytes.Equal(settled, stated.Raw) {
		return nil
	}
	return settled
}

func withEmptyLists(n *Node, value any) any {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			if element := n.Child(Element); element != nil {
				value[i] = withEmptyLists(element, item)
			}
		}
	case map[string]any:
		if len(value) == 0 && n.Schema.Type == "array" {
			return []any{}
		}
		for name, field := range value {
			if child, rest := n.Descend([]string{name}); len(rest) == 0 {
				value[name] = withEmptyLists(child, field)
			}
		}
	}
	return value
}
