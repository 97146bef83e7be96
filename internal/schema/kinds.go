package schema

import (
	"maps"
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/internal/load"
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

// readGroups shows the parser the roots that may hold kinds.
func (b *builder) readGroups() {
	for _, p := range b.prog.Roots {
		if _, _, hasGroup := p.GroupVersion(); hasGroup && MayHoldCRDs(p) {
			b.parser.Read(p.Loaded)
		}
	}
}

// typesOf returns a kind's versions by name. As with controller-gen, they come
// from every package of the group that has been read so far, root or not.
func (b *builder) typesOf(kind runtimeschema.GroupKind) []*load.Type {
	byPackage := map[string]*load.Type{}
	for loaded, groupVersion := range b.parser.Versions() {
		if groupVersion.Group != kind.Group || groupVersion.Version == "" {
			continue
		}
		p := b.prog.PackageOf(loaded)
		// A package is there twice if two modules have listed it.
		if t := p.Type(kind.Kind); t != nil && (byPackage[p.Path] == nil || p.IsRoot()) {
			byPackage[p.Path] = t
		}
	}
	key := func(t *load.Type) string {
		_, version, _ := t.Package.GroupVersion()
		return version + " " + t.Package.Path
	}
	return slices.SortedFunc(maps.Values(byPackage), func(x, y *load.Type) int { return strings.Compare(key(x), key(y)) })
}
