package conversion

import (
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// layout is what the annotation needs to know of one version, by JSON path.
type layout struct {
	Annotation string
	// Keys names the fields that tell a list's items apart.
	Keys map[string][]string
	// Unseen holds the optional structs that the other version has no way to remove.
	Unseen map[string]bool
	// paired holds those that it has a way to remove.
	paired map[string]bool
}

func newLayout(v *schema.Version) *layout {
	l := &layout{
		Annotation: "conversion." + v.CRD.Object.Spec.Group + "/" + v.Name,
		Keys:       map[string][]string{},
		Unseen:     map[string]bool{},
		paired:     map[string]bool{},
	}
	if v.Root != nil {
		v.Root.Walk(func(n *schema.Node) {
			// A list inside a dependency's type is the same in both versions, or in one only.
			if keys := n.Schema.XListMapKeys; len(keys) > 0 && (n.Field == nil || n.Field.Owner.Package.Owned) {
				l.Keys[n.Path()] = keys
			}
		})
	}
	return l
}

// survey walks the links of one kind, with the path that it has reached on each side.
type survey struct {
	*spokePackage
	layouts  [2]*layout
	versions [2]*schema.Version
	// open holds the pairs that it is inside of.
	open []*pair
}

func (s *spokePackage) describe(k *spoke) {
	k.ofOwn, k.ofHub = newLayout(k.own), newLayout(k.hub)
	v := &survey{spokePackage: s, layouts: [2]*layout{k.ofOwn, k.ofHub}, versions: [2]*schema.Version{k.own, k.hub}}
	v.visitPair(k.root, [2]string{})
	for _, l := range v.layouts {
		for path := range l.paired {
			delete(l.Unseen, path)
		}
	}
}

func (v *survey) visitPair(p *pair, paths [2]string) {
	if slices.Contains(v.open, p) {
		return
	}
	v.open = append(v.open, p)
	for _, l := range p.links {
		var ends [2]string
		for _, of := range sides {
			way := l.routes[of]
			for i := range way[:len(way)-1] {
				if is[*types.Pointer](way[i].field().Go()) {
					v.layouts[of].Unseen[paths[of]+way[:i+1].String()] = true
				}
			}
			ends[of] = paths[of] + way.String()
		}
		v.visitRecipe(l, l.recipes[spokeSide], ends)
	}
	v.open = v.open[:len(v.open)-1]
}

// visitRecipe takes one that leads to the hub.
func (v *survey) visitRecipe(l *link, r *recipe, paths [2]string) {
	if r == nil {
		return
	}
	switch r.method {
	case byFunction:
		if p := v.pairOfItems(r); p != nil {
			v.visitPair(p, paths)
		}
		return
	case byPointee:
		v.layouts[spokeSide].paired[paths[spokeSide]] = true
		v.layouts[hubSide].paired[paths[hubSide]] = true
	case fromPointer, toPointer:
		pointing := map[method]side{fromPointer: spokeSide, toPointer: hubSide}[r.method]
		if v.isNamedStruct(r.inner.from) {
			v.layouts[pointing].Unseen[paths[pointing]] = true
		}
	case byItem, byEntry:
		if r.method == byItem {
			v.visitList(l, r, paths)
		}
		paths = [2]string{paths[spokeSide] + schema.Element, paths[hubSide] + schema.Element}
	}
	v.visitRecipe(l, r.inner, paths)
}

// pairOfItems returns the pair at the end of a recipe that leads to the hub, or nil.
func (v *survey) pairOfItems(r *recipe) *pair {
	for r.inner != nil {
		r = r.inner
	}
	return v.findPair(declarationOf(v.pass.Program, r.from), declarationOf(v.pass.Program, r.to))
}

// visitList lends one side's keys to the other, and warns if neither has any that it needs.
func (v *survey) visitList(l *link, r *recipe, paths [2]string) {
	items := v.pairOfItems(r)
	if items == nil {
		return
	}
	for _, of := range sides {
		keys := v.layouts[of].Keys
		if keys[paths[of]] == nil {
			if lent := items.counterparts(v.layouts[of.other()].Keys[paths[of.other()]], of); lent != nil {
				keys[paths[of]] = lent
			}
		}
		if keys[paths[of]] != nil {
			continue
		}
		if field := v.leftover(items, of, nil); field != nil {
			v.pass.Report.Addf(diag.UnkeyedList, v.blame(items, l),
				"the items of %s have no keys, so one that is edited through %s loses its %s; "+
					"add +listType=map and +listMapKey in either version",
				l.routes[of].last().Name, v.versions[of.other()].Name, field.Name)
		}
	}
}

// counterparts returns one side's names for fields of the other.
func (p *pair) counterparts(names []string, of side) []string {
	var found []string
	for _, l := range p.links {
		isDirect := len(l.routes[of]) == 1 && len(l.routes[of.other()]) == 1
		if isDirect && slices.Contains(names, l.routes[of.other()][0].name) {
			found = append(found, l.routes[of][0].name)
		}
	}
	return found
}

// leftover returns a field in or below a pair that only one side has, or nil.
func (v *survey) leftover(p *pair, of side, above []*pair) *load.Field {
	if slices.Contains(above, p) || p.bodies[of].isHandWritten {
		return nil
	}
	for _, own := range propertiesOf(v.pass.Program, p.types[of]) {
		if !slices.ContainsFunc(p.links, func(l *link) bool { return l.routes[of][0].name == own.name }) {
			return own.field()
		}
	}
	for _, l := range p.links {
		if l.recipes[spokeSide] == nil || v.pairOfItems(l.recipes[spokeSide]) == nil {
			continue
		}
		if field := v.leftover(v.pairOfItems(l.recipes[spokeSide]), of, append(above, p)); field != nil {
			return field
		}
	}
	return nil
}
