package schema

import (
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Origin says how much is known of what a server holds for a kind.
type Origin int

// The origins.
const (
	// Assumed is a kind with no CRD in sight. What its Go type would give is good for
	// names and for merging, but for no claim about a server.
	Assumed Origin = iota
	// Imported is a CRD that crdsmith import has turned into markers. It is someone else's.
	Imported
	// FromMarkers is a CRD that is generated, or whose markers show that it could be.
	FromMarkers
	// FromFile is a CRD that existing-crds names.
	FromFile
	// Gated holds the versions of a kind that a feature gate keeps out of its CRD. None is served.
	Gated
)

// KnownCRDs is what a run knows of CRDs, apart from those that it writes itself.
type KnownCRDs struct {
	Files []crdfile.CRD
	// Generated holds the packages whose CRDs another target or an earlier run writes.
	Generated []string
}

func (s KnownCRDs) fileOf(kind runtimeschema.GroupKind) *crdfile.CRD {
	for i, file := range s.Files {
		if file.Spec.Group == kind.Group && file.Spec.Names.Kind == kind.Kind {
			return &s.Files[i]
		}
	}
	return nil
}

// origins returns the origin of each kind in the program's roots.
func (s KnownCRDs) origins(prog *load.Program, purpose Purpose) map[runtimeschema.GroupKind]Origin {
	origins := map[runtimeschema.GroupKind]Origin{}
	for _, p := range prog.Roots {
		group, _, hasGroup := p.GroupVersion()
		if !hasGroup || !MayHoldCRDs(p) {
			continue
		}
		isGenerated := purpose == ForManifests || slices.Contains(s.Generated, p.Path)
		for _, t := range p.Types {
			switch kind := (runtimeschema.GroupKind{Group: group, Kind: t.Name}); {
			case !t.IsKind():
			case s.fileOf(kind) != nil:
				origins[kind] = FromFile
			case t.Markers.Has(markers.Imported):
				origins[kind] = max(origins[kind], Imported)
			case isGenerated || slices.ContainsFunc(t.Markers, impliesCRD):
				origins[kind] = FromMarkers
			default:
				origins[kind] = max(origins[kind], Assumed)
			}
		}
	}
	return origins
}

func impliesCRD(m *load.Marker) bool {
	return strings.HasPrefix(m.Def.Name, "kubebuilder:") || m.Def.IsOwn() && m.Def != markers.Ignore
}

// takeFrom replaces all that the markers said with what a manifest does. A version
// that it lacks counts as not served.
func (c *CRD) takeFrom(file *crdfile.CRD, types *wire.Set) {
	c.File = file.Pos
	c.Object = file.DeepCopy()
	apiextensionsv1.SetDefaults_CustomResourceDefinition(c.Object)
	inFile := c.Object.Spec.Versions
	c.Object.Spec.Versions = nil
	for _, v := range c.Versions {
		entry := apiextensionsv1.CustomResourceDefinitionVersion{Name: v.Name}
		isNamesake := func(other apiextensionsv1.CustomResourceDefinitionVersion) bool { return other.Name == v.Name }
		if i := slices.IndexFunc(inFile, isNamesake); i >= 0 {
			entry = inFile[i]
		}
		c.Object.Spec.Versions = append(c.Object.Spec.Versions, entry)

		v.InGo, v.Root, v.Scale = v.Root, nil, nil
		if entry.Schema != nil && entry.Schema.OpenAPIV3Schema != nil {
			v.Root = TreeOf(entry.Schema.OpenAPIV3Schema)
			v.Root.Types, v.Root.Wire = []*load.Type{v.Type}, types.Declared(v.Type)
		}
		if entry.Subresources != nil && entry.Subresources.Scale != nil {
			v.Scale = &Scale{}
		}
	}
}

// TreeOf returns the nodes of a schema that has no Go behind it.
func TreeOf(schema *apiextensionsv1.JSONSchemaProps) *Node { return nodeWithoutGo(nil, "", schema) }

// WalkSchema is Walk, and also visits the parts of the schema that have no Go behind them, such as a property from an override.
func (n *Node) WalkSchema(visit func(*Node)) {
	n.Walk(func(node *Node) {
		visit(node)
		if len(node.Children) < len(node.Schema.Properties) {
			for _, name := range sets.List(sets.KeySet(node.Schema.Properties).Delete(node.childNames()...)) {
				nodeWithoutGo(node, name, new(node.Schema.Properties[name])).Walk(visit)
			}
		}
		if element := elementsOf(node.Schema); element != nil && node.Child(Element) == nil {
			nodeWithoutGo(node, Element, element).Walk(visit)
		}
	})
}

func nodeWithoutGo(parent *Node, name string, schema *apiextensionsv1.JSONSchemaProps) *Node {
	n := &Node{Parent: parent, Name: name, Schema: schema}
	for _, property := range slices.Sorted(maps.Keys(schema.Properties)) {
		n.Children = append(n.Children, nodeWithoutGo(n, property, new(schema.Properties[property])))
	}
	if element := elementsOf(schema); element != nil {
		n.Children = append(n.Children, nodeWithoutGo(n, Element, element))
	}
	return n
}
