package importer

import (
	"context"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// knownNames are the types of Kubernetes that a schema is compared with. Of two that fit, the first wins.
var knownNames = []string{
	"metav1.Condition", "metav1.LabelSelector",
	"corev1.PodTemplateSpec", "corev1.PodSpec", "corev1.Container", "corev1.Volume", "corev1.VolumeMount",
	"corev1.EnvVar", "corev1.EnvFromSource", "corev1.Probe", "corev1.Lifecycle", "corev1.ResourceRequirements",
	"corev1.Affinity", "corev1.NodeAffinity", "corev1.NodeSelector", "corev1.Toleration", "corev1.TopologySpreadConstraint",
	"corev1.SecurityContext", "corev1.PodSecurityContext", "corev1.PersistentVolumeClaimSpec", "corev1.ServiceSpec",
	"corev1.ObjectReference", "corev1.LocalObjectReference", "corev1.SecretKeySelector", "corev1.ConfigMapKeySelector",
}

// tellingWords tell apart types that have the same fields. The word must be in the name or description of the node or of its key.
var tellingWords = map[string]string{"corev1.SecretKeySelector": "secret", "corev1.ConfigMapKeySelector": "configmap"}

// knownTypes are Kubernetes' types in the release that the user's module requires, since that
// release decides which fields they have.
type knownTypes struct {
	candidates []candidate
	objectMeta goType
	// typeMeta holds the schemas of apiVersion and kind. Their descriptions are unknown if it is nil.
	typeMeta map[string]props
}

type candidate struct {
	spelling string
	root     *schema.Node
}

func (im *importer) loadKnownTypes(ctx context.Context) (*knownTypes, error) {
	// What the module lacks is reported below.
	ignored := &diag.List{}
	needs := load.Needs{Always: []string{importPaths["metav1"], importPaths["corev1"]}}
	listings, err := load.List(ctx, load.Request{Module: im.Module, Needs: needs, Report: ignored})
	if err != nil {
		return nil, err
	}
	prog := load.Parse(listings, im.vocabulary, []*diag.List{ignored})[0].Check(listings[0])
	treeOf := func(spelling string) *schema.Node {
		qualifier, name, _ := strings.Cut(spelling, ".")
		if p, _ := prog.Companion(importPaths[qualifier]); p != nil && p.Type(name) != nil {
			return schema.OfImportedType(prog, p.Type(name))
		}
		return nil
	}
	known := &knownTypes{objectMeta: goType{spelling: "metav1.ObjectMeta", gives: schema.OfEmbeddedObjectMeta()}}
	if root := treeOf("metav1.TypeMeta"); root != nil {
		known.typeMeta = root.Schema.Properties
	}
	for _, spelling := range knownNames {
		if root := treeOf(spelling); root != nil {
			known.candidates = append(known.candidates, candidate{spelling, root})
		}
	}
	if len(known.candidates) < len(knownNames) {
		im.report.Addf(diag.MissingKubernetesTypes, token.Position{Filename: filepath.Join(im.Module.Dir, "go.mod"), Line: 1},
			"k8s.io/api cannot be loaded here, so pod templates and their like get structs of their own; "+
				"to use Kubernetes' types, run go get k8s.io/client-go/kubernetes, delete what this import has written, and import again")
	}
	return known, nil
}

// match returns the known type that an object's schema is one of.
func (k *knownTypes) match(s *shape) (goType, bool) {
	for _, c := range k.candidates {
		if !s.allowsUnknown() && c.resembles(s) && holds(c.root, s.schema, 0) {
			return goType{spelling: c.spelling, gives: *c.root.Schema}, true
		}
	}
	return goType{}, false
}

// resembles asks for more than that the type could hold the values: not every struct with a name is a reference.
func (c candidate) resembles(s *shape) bool {
	own, theirs := c.root.Schema, s.schema
	// An older release of the type has fewer fields.
	if 3*len(theirs.Properties) < 2*len(own.Properties) {
		return false
	}
	if len(own.Properties) == 1 && own.XMapType != nil && theirs.XMapType == nil {
		return false
	}
	word := tellingWords[c.spelling]
	return word == "" || strings.Contains(strings.ToLower(s.name+" "+theirs.Description+" "+theirs.Properties["key"].Description), word)
}

// holds reports whether a node of a known type has a place for all that the server stores under a schema.
func holds(n *schema.Node, theirs *props, depth int) bool {
	own := n.Schema
	switch {
	case own.Type != theirs.Type || own.XIntOrString != theirs.XIntOrString || theirs.XEmbeddedResource:
		return false
	case theirs.Nullable && own.Format != "date-time" || preservesUnknown(theirs) && !preservesUnknown(own):
		return false
	case n.Wire.Pointee().Is(load.MetaV1, "ObjectMeta"):
		return holdsMetadata(own, theirs)
	case n.Opaque || n.Wire.Pointee().IsScalar():
		// An int32 holds no other integer, and a Quantity or a Time no other string.
		isSameSyntax := schema.IsQuantityPattern(own.Pattern) == schema.IsQuantityPattern(theirs.Pattern)
		return (own.Format == theirs.Format || own.Format == "" || own.Format == "int64") && isSameSyntax && len(theirs.Properties) == 0
	case n.Child(schema.Element) != nil:
		return elementOf(theirs) != nil && len(theirs.Properties) == 0 && holds(n.Child(schema.Element), elementOf(theirs), depth)
	}
	for name := range theirs.Properties {
		if n.Child(name) == nil {
			return false
		}
	}
	return theirs.AdditionalProperties == nil && !slices.ContainsFunc(n.Children, func(field *schema.Node) bool {
		return !holdsField(field, theirs, depth)
	})
}

// holdsField also looks at what Go does with a field that is unset or zero.
func holdsField(field *schema.Node, holder *props, depth int) bool {
	theirs, isInSchema := holder.Properties[field.Name]
	if !isInSchema {
		return !field.IsAlwaysInJSON()
	}
	// Deep inside a type that fits, it is rather Kubernetes that has changed its mind between releases.
	isDeep := depth >= 2
	if field.IsRequired() != slices.Contains(holder.Required, field.Name) && !isDeep {
		return false
	}
	// Go would leave out a stored zero, and the server would then put the default there.
	losesZero := field.Field.DropsEmpty() && theirs.Default != nil && !isZeroJSON(theirs.Default.Raw) && field.Schema.Default == nil
	return !losesZero && holds(field, &theirs, depth+1)
}

// holdsMetadata takes an embedded ObjectMeta with any of the fields that controller-gen can keep of it.
func holdsMetadata(own, theirs *props) bool {
	for name, field := range theirs.Properties {
		if kept, isKept := own.Properties[name]; !isKept || kept.Type != field.Type || len(field.Properties) > 0 || preservesUnknown(&field) {
			return false
		}
		if element := elementOf(&field); element != nil && element.Type != "string" {
			return false
		}
	}
	return theirs.AdditionalProperties == nil
}

// elementOf returns the schema of a list's items or a map's values, or nil.
func elementOf(node *props) *props {
	switch {
	case node.Items != nil:
		return node.Items.Schema
	case node.AdditionalProperties != nil:
		return node.AdditionalProperties.Schema
	}
	return nil
}
