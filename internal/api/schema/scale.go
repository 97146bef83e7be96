package schema

import (
	"fmt"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Scale is a version's scale subresource.
type Scale struct {
	// Marker turns it on.
	Marker *load.Marker
	// Replicas is the desired count's node, if the schema has it.
	Replicas *Node
	// Written holds the paths that only the marker's text gives, unchecked.
	Written []ScalePath
}

// ScalePath is one of the paths of a scale subresource.
type ScalePath struct {
	Path string
	// Type is the JSON type that the server expects there.
	Type string
}

func (b *builder) applyScale(v *Version) {
	upstream := v.Type.Markers.Winner(markers.ScaleSubresource)
	if upstream != nil {
		v.Scale = &Scale{Marker: upstream}
	}
	if v.Root == nil {
		return
	}
	inSpec, inStatus := v.Root.Child("spec"), v.Root.Child("status")
	desired := b.shallowest(findMarked(inSpec, markers.ScaleReplicas))
	observed := b.shallowest(findMarked(inStatus, markers.ScaleReplicas))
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
	selectors := append(findMarked(inStatus, markers.ScaleSelector), findMarked(inSpec, markers.ScaleSelector)...)
	selector := b.shallowest(selectors)
	if selector != nil && paths.LabelSelectorPath == nil {
		paths.LabelSelectorPath = new("")
	}
	v.Scale.Replicas = b.resolveScalePath(v, &paths.SpecReplicasPath, desired, "integer")
	b.resolveScalePath(v, &paths.StatusReplicasPath, observed, "integer")
	if paths.LabelSelectorPath != nil {
		b.resolveScalePath(v, paths.LabelSelectorPath, selector, "string")
	}
}

// resolveScalePath sets *path from the marked field, if there is one, and returns
// the node that it names.
func (b *builder) resolveScalePath(v *Version, path *string, own *marked, wantType string) *Node {
	if own == nil {
		written := ScalePath{*path, wantType}
		v.Scale.Written = append(v.Scale.Written, written)
		n, _ := written.Find(v.Root)
		return n
	}
	b.uses.record(own.marker)
	if *path != "" && *path != own.node.Path() {
		b.report.Add(own.marker.Contradicts(v.Scale.Marker))
		return nil
	}
	*path = own.node.Path()
	n, err := ScalePath{*path, wantType}.Find(v.Root)
	if err != nil {
		b.report.Addf(diag.OwnMarker, own.marker.Pos, "%v", err)
	}
	return n
}

// Find returns the node at the path, or why the server could not use it. It
// returns neither where the schema cannot tell.
func (p ScalePath) Find(root *Node) (*Node, error) {
	if !strings.HasPrefix(p.Path, ".") {
		return nil, nil // the server's own validation refuses it
	}
	// The server takes a subscript for a part of the name.
	var names []string
	for _, segment := range SplitPath(p.Path) {
		names = append(names, segment.String())
	}
	n, rest := root.Descend(names)
	switch {
	case len(names) == 0 || len(rest) > 0 && n.PreservesUnknown():
		return nil, nil
	case len(rest) > 0 && n.Schema.Type == "array":
		return nil, fmt.Errorf(
			"scale path %s goes through the list %s, which the server cannot follow; name a field outside lists",
			p.Path, n.Path())
	case len(rest) > 0:
		return nil, fmt.Errorf("scale path %s names no field: %s", p.Path, n.Missing(rest[0]))
	case n.Schema.Type != p.Type && n.Schema.Type != "":
		return nil, fmt.Errorf("scale path %s is %s, but must be of type %s; %s",
			p.Path, n.Describe(), p.Type, nearestOfType(n, p.Type))
	}
	return n, nil
}

func nearestOfType(n *Node, wantType string) string {
	for _, sibling := range n.Parent.Children {
		if sibling.Schema.Type == wantType {
			return "change the field's type, or did you mean " + sibling.Path() + "?"
		}
	}
	return "change the field's type"
}
