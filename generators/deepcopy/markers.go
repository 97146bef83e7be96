package deepcopy

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// marked returns what a type's own markers say about copying it.
func marked(t *load.Type) (enabled, stated bool) {
	if enabled, stated = load.Value[bool](t.Markers, markers.ObjectGenerate); stated {
		return enabled, true
	}
	if t.Markers.Has(markers.DeepcopyGen) {
		return t.Markers.Tag(markers.DeepcopyGen) == "true", true
	}
	return true, isRoot(t) || t.Markers.Has(markers.DeepcopyInterfaces)
}

var runtimeObject = model.TypeName{Package: gocode.Runtime, Name: "Object"}

func isRoot(t *load.Type) bool {
	if root, stated := load.Value[bool](t.Markers, markers.ObjectRoot); stated {
		return root
	}
	listed := t.Package.Type(strings.TrimSuffix(t.Name, "List"))
	isResource := t.Markers.Has(markers.Resource) || listed != nil && listed.Markers.Has(markers.Resource)
	return isResource || slices.Contains(interfacesOf(t), runtimeObject)
}

func interfacesOf(t *load.Type) []model.TypeName {
	var names []model.TypeName
	for _, m := range t.Markers.All(markers.DeepcopyInterfaces) {
		_, list, _ := strings.Cut(m.Text, "=")
		for name := range strings.SplitSeq(strings.Trim(list, `" `), ",") {
			dot := strings.LastIndexByte(name, '.')
			names = append(names, model.TypeName{
				Package: strings.TrimSpace(name[:max(dot, 0)]),
				Name:    strings.TrimSpace(name[dot+1:]),
			})
		}
	}
	return names
}

func (p *plan) wholePackage() bool {
	if enabled, stated := load.Value[bool](p.pkg.Markers, markers.ObjectGenerate); stated {
		return enabled
	}
	if p.pkg.Markers.Has(markers.DeepcopyGen) {
		first, _, _ := strings.Cut(p.pkg.Markers.Tag(markers.DeepcopyGen), ",")
		return first == "package"
	}
	return slices.ContainsFunc(p.pkg.Types, func(t *load.Type) bool { return t.Markers.Has(markers.Resource) })
}
