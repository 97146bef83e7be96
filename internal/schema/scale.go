package schema

import (
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Scale is a version's scale subresource.
type Scale struct {
	// Marker turns it on.
	Marker *load.Marker
	// Replicas is the desired count's node, if the schema has it.
	Replicas *Node
}

// marked is one use of a field with a marker.
type marked struct {
	marker *load.Marker
	node   *Node
	depth  int
}

// findMarked returns the uses of a field marker below n that one JSON path can
// name, in field order.
func findMarked(n *Node, name string) []marked {
	var found []marked
	var visit func(n *Node, depth int)
	visit = func(n *Node, depth int) {
		for _, child := range n.Children {
			if child.IsProperty() {
				for _, m := range child.Field.Markers.All(name) {
					found = append(found, marked{m, child, depth})
				}
				visit(child, depth+1)
			}
		}
	}
	if n != nil {
		visit(n, 0)
	}
	return found
}

// shallowest picks the use nearest the root, since a deeper one belongs to an
// embedded template. It reports a tie.
func (b *builder) shallowest(uses []marked) *marked {
	var best *marked
	for i, use := range uses {
		if best == nil || use.depth < best.depth {
			best = &uses[i]
		}
	}
	for _, use := range uses {
		if use.depth == best.depth && use.node != best.node {
			b.uses.record(use.marker)
			b.report.Addf(diag.OwnMarker, use.marker.Pos, "%s is on both %s (%s) and %s; keep it on one field, in a struct that the kind uses once",
				use.marker.Text, best.node.Path(), diag.Nearby(use.marker.Pos, best.marker.Pos), use.node.Path())
		}
	}
	return best
}

func (b *builder) applyScale(v *Version) {
	upstream := v.Type.Markers.Last(vocab.ScaleSubresource)
	if upstream != nil {
		v.Scale = &Scale{Marker: upstream}
	}
	if v.Root == nil {
		return
	}
	inSpec, inStatus := v.Root.Child("spec"), v.Root.Child("status")
	desired := b.shallowest(findMarked(inSpec, vocab.ScaleReplicasName))
	observed := b.shallowest(findMarked(inStatus, vocab.ScaleReplicasName))
	if upstream == nil {
		if desired == nil || observed == nil {
			return
		}
		v.Scale = &Scale{Marker: desired.marker}
		v.subresources().Scale = &apiextensionsv1.CustomResourceSubresourceScale{}
	}
	paths := v.subresources().Scale
	if paths == nil {
		return // the version is declared twice
	}
	selector := b.shallowest(append(findMarked(inStatus, vocab.ScaleSelectorName), findMarked(inSpec, vocab.ScaleSelectorName)...))
	if selector != nil && paths.LabelSelectorPath == nil {
		paths.LabelSelectorPath = new("")
	}
	v.Scale.Replicas = b.resolveScalePath(v, &paths.SpecReplicasPath, desired, "integer")
	b.resolveScalePath(v, &paths.StatusReplicasPath, observed, "integer")
	if paths.LabelSelectorPath != nil {
		b.resolveScalePath(v, paths.LabelSelectorPath, selector, "string")
	}
}

// resolveScalePath derives *path from own if it is empty, and checks it. The
// server installs a CRD with a wrong path, and then loses the writes.
func (b *builder) resolveScalePath(v *Version, path *string, own *marked, wantType string) *Node {
	blamed, rule := v.Scale.Marker, diag.ScalePath
	if own != nil {
		b.uses.record(own.marker)
		if *path != "" && *path != own.node.Path() {
			reportContradiction(b.report, own.marker, v.Scale.Marker)
			return nil
		}
		*path, blamed, rule = own.node.Path(), own.marker, diag.OwnMarker
	}
	if !strings.HasPrefix(*path, ".") {
		return nil // the server's own validation says so
	}
	n, rest := v.Root.Descend(strings.Split((*path)[1:], "."))
	switch {
	case len(rest) > 0 && n.PreservesUnknown():
	case len(rest) > 0 && n.Schema.Type == "array":
		b.report.Addf(rule, blamed.Pos, "scale path %s goes through the list %s, which the server cannot follow; name a field outside lists", *path, n.Path())
	case len(rest) > 0:
		b.report.Addf(rule, blamed.Pos, "scale path %s names no field: %s", *path, n.Missing(rest[0]))
	case n.Schema.Type != wantType && n.Schema.Type != "":
		b.report.Addf(rule, blamed.Pos, "scale path %s is %s, but must be of type %s; %s", *path, n.Describe(), wantType, nearestOfType(n, wantType))
	default:
		return n
	}
	return nil
}

func nearestOfType(n *Node, wantType string) string {
	for _, sibling := range n.Parent.Children {
		if sibling.Schema.Type == wantType {
			return "change the field's type, or did you mean " + sibling.Path() + "?"
		}
	}
	return "change the field's type"
}
