package load

import (
	"path"
	"slices"

	"github.com/crdsmith/crdsmith/markers"
)

// setAsideDuplicates leaves out each retained package that declares the same version of
// the same kind as a requested one, as a copy for tests does. No run could have
// both, so naming one of them is the user's choice.
func (prog *Program) setAsideDuplicates() {
	requested := map[string]bool{}
	for _, p := range prog.Requested() {
		for _, kind := range p.versionedKinds() {
			requested[kind] = true
		}
	}
	isRequested := func(kind string) bool { return requested[kind] }
	prog.Roots = slices.DeleteFunc(slices.Clone(prog.Roots), func(p *Package) bool {
		isDuplicate := p.Role == Retained && slices.ContainsFunc(p.versionedKinds(), isRequested)
		if isDuplicate {
			prog.Duplicates = append(prog.Duplicates, p.Path)
		}
		return isDuplicate
	})
}

func (p *Package) versionedKinds() []string {
	group, version, hasGroup := p.GroupVersion()
	var kinds []string
	for _, t := range p.Types {
		if hasGroup && t.IsKind() && !t.Markers.Has(markers.SkipVersion) && !p.Markers.Has(markers.Skip) {
			kinds = append(kinds, path.Join(group, version, t.Name))
		}
	}
	return kinds
}
