package schema

import (
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// MayHoldCRDs reports whether a package's kinds become CRDs, given a group.
func MayHoldCRDs(p *load.Package) bool {
	return p.Checked() && !p.Markers.Has(markers.Skip) && !IsInternalVersion(p)
}

// IsInternalVersion reports whether p holds an API server's internal types,
// which are told by their lack of json tags.
func IsInternalVersion(p *load.Package) bool {
	hasObjects := false
	for _, t := range p.Types {
		if t.Embeds("ObjectMeta") == nil {
			continue
		}
		if slices.ContainsFunc(t.Fields, func(f *load.Field) bool { return f.JSON.Present }) {
			return false
		}
		hasObjects = true
	}
	return hasObjects
}

func hasGroup(p *load.Package) bool {
	_, version, isStated := p.GroupVersion()
	return isStated && version != "" && MayHoldCRDs(p)
}

func rootsWithGroup(prog *load.Program) []*load.Package {
	return slices.DeleteFunc(slices.Clone(prog.Roots), func(p *load.Package) bool { return !hasGroup(p) })
}

// addVersions takes the kind's type from each of the packages that is of its group, and returns the new versions.
func (c *CRD) addVersions(packages []*load.Package) (added []*Version) {
	for _, p := range packages {
		group, name, _ := p.GroupVersion()
		t := p.Type(c.Object.Spec.Names.Kind)
		// A package is there twice if two modules have listed it.
		switch isKnown := slices.Contains(c.Sources(), p.Path); {
		case t == nil || group != c.Object.Spec.Group || isKnown:
		case t.Markers.Has(markers.SkipVersion):
			c.Skipped = append(c.Skipped, t)
		default:
			added = append(added, &Version{CRD: c, Name: name, Type: t})
			c.Versions = append(c.Versions, added[len(added)-1])
		}
	}
	slices.SortFunc(c.Versions, func(x, y *Version) int {
		return strings.Compare(x.Name+" "+x.Type.Package.Path, y.Name+" "+y.Type.Package.Path)
	})
	return added
}

// addImportedVersions copies a habit of controller-gen's. It takes the kinds in their order, and
// looks for the versions of each in every package that it has read so far. So a package that is
// not asked for adds versions, once an earlier kind has used one of its types.
func (b *builder) addImportedVersions(kinds []runtimeschema.GroupKind, crds map[runtimeschema.GroupKind]*CRD, known []*load.Package) {
	unread := slices.DeleteFunc(b.prog.Parsed(), func(p *load.Package) bool {
		group, _, _ := p.GroupVersion()
		isOfKind := func(kind runtimeschema.GroupKind) bool { return kind.Group == group && p.Type(kind.Kind) != nil }
		return !hasGroup(p) || slices.Contains(known, p) || !slices.ContainsFunc(kinds, isOfKind)
	})
	var read []*load.Package
	for _, kind := range kinds {
		parallel.Each(crds[kind].addVersions(read), b.buildVersion)
		for _, p := range unread {
			if slices.ContainsFunc(crds[kind].Versions, func(v *Version) bool { return v.Root != nil && v.Root.uses(p) }) {
				read = append(read, p)
			}
		}
	}
}

// uses reports whether a type at or below the node is from a package.
func (n *Node) uses(p *load.Package) bool {
	isFrom := func(t *load.Type) bool { return t.Package == p }
	return slices.ContainsFunc(n.Types, isFrom) ||
		slices.ContainsFunc(n.Inlined, func(inlined Inlined) bool { return slices.ContainsFunc(inlined.Types, isFrom) }) ||
		slices.ContainsFunc(n.Children, func(child *Node) bool { return child.uses(p) })
}
