package installed

import (
	"go/token"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// Schema is the schema of one version, with the way back to its source.
type Schema struct {
	Root *schema.Node
	// InGo is what the Go type gives, or nil. It is Root for a generated CRD.
	InGo *schema.Node

	kind *Kind
	// index is the version's in the CRD.
	index int
}

func (k *Kind) newSchema(index int) *Schema {
	version := k.Spec.Versions[index]
	s := &Schema{kind: k, index: index}
	if k.Types != nil {
		if v := k.Types.Version(version.Name); v != nil {
			s.Root, s.InGo = v.Root, v.InGo
		}
	}
	switch {
	case k.file == nil:
		s.InGo = s.Root
	case version.Schema != nil && version.Schema.OpenAPIV3Schema != nil:
		s.Root = schema.TreeOf(version.Schema.OpenAPIV3Schema)
	default:
		s.Root = schema.TreeOf(&apiextensionsv1.JSONSchemaProps{})
	}
	return s
}

// Schema returns the schema of a version, which the kind must have.
func (k *Kind) Schema(version string) *Schema {
	k.schemasOnce.Do(func() {
		k.schemas = map[string]*Schema{}
		for i, v := range k.Spec.Versions {
			k.schemas[v.Name] = k.newSchema(i)
		}
	})
	return k.schemas[version]
}

// Follow returns the node that some keys and indexes lead to. If the schema ends earlier, it returns the last node
// on the way.
func Follow(n *schema.Node, steps []string) (last *schema.Node, isExact bool) {
	for _, step := range steps {
		child := n.Child(step)
		if child == nil {
			child = n.Child(schema.Element)
		}
		if child == nil {
			return n, false
		}
		n = child
	}
	return n, true
}

// KeywordPos returns the line that gives a node a keyword, or else the node's own. Where both a field
// and its type have one, it prefers the marker whose value is in the server's message.
func (s *Schema) KeywordPos(n *schema.Node, keyword, message string) token.Position {
	if s.kind.file != nil {
		if keyword == "required" && n.Parent != nil {
			n = n.Parent
		}
		return s.locate(n, keyword)
	}
	if keyword == "" {
		return n.Pos()
	}
	if keyword == "x-kubernetes-list-type" {
		keyword = "listType"
	}
	for _, m := range n.MarkersFor(keyword) {
		if _, value, _ := strings.Cut(m.Text, "="); slices.Contains(strings.Fields(message), value) {
			return m.Pos
		}
	}
	return n.Blame(keyword)
}

// RulePos returns the line of one of a node's CEL rules.
func (s *Schema) RulePos(n *schema.Node, index int) token.Position {
	if s.kind.file != nil {
		return s.locate(n, "x-kubernetes-validations", strconv.Itoa(index))
	}
	if m := n.MarkerOfRule(index); m != nil && m.Package.TakesBlame() {
		return m.Pos
	}
	return n.RulePos(n.Schema.XValidations[index].Rule)
}

// OwnsRule reports whether a rule is the project's, and does not come with an imported type.
func (s *Schema) OwnsRule(n *schema.Node, index int) bool {
	if s.kind.file == nil && s.kind.Types.Origin == schema.Imported {
		return false
	}
	if s.kind.file != nil || n.Parent == nil {
		return true
	}
	if m := n.MarkerOfRule(index); m != nil {
		return m.Package.TakesBlame() && !m.Package.HasImportedKinds
	}
	isOwnType := len(n.Types) == 0 || n.Types[len(n.Types)-1].Package.TakesBlame()
	return n.Field.Owner.Package.TakesBlame() && (isOwnType || len(n.MarkersFor("immutable")) > 0)
}

func (s *Schema) locate(n *schema.Node, steps ...string) token.Position {
	for ; n.Parent != nil; n = n.Parent {
		switch {
		case n.IsProperty():
			steps = slices.Insert(steps, 0, "properties", n.Name)
		case n.Parent.Schema.Type == "array":
			steps = slices.Insert(steps, 0, "items")
		default:
			steps = slices.Insert(steps, 0, "additionalProperties")
		}
	}
	steps = slices.Insert(steps, 0, "spec", "versions", strconv.Itoa(s.index), "schema", "openAPIV3Schema")
	return s.kind.file.Source.Locate(steps...)
}
