package conversion

import (
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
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
		v.visitOptional(l, r, pointing, paths[pointing])
	case byItem, byEntry:
		if r.method == byItem {
			v.visitList(l, r, paths)
		}
		paths = [2]string{paths[spokeSide] + schema.Element, paths[hubSide] + schema.Element}
	}
	v.visitRecipe(l, r.inner, paths)
}

// visitOptional takes a value that is behind a pointer on one side only.
func (v *survey) visitOptional(l *link, r *recipe, pointing side, path string) {
	plain := l.routes[pointing.other()].last()
	isField := r == l.recipes[spokeSide]
	if v.isNamedStruct(r.inner.from) {
		// With omitzero, a struct that is cleared is gone from the JSON too.
		if !isField || !plain.JSON.Has("omitzero") {
			v.layouts[pointing].Unseen[path] = true
		}
		return
	}
	root := v.versions[pointing].Root
	basic, isBasic := plain.Go().Underlying().(*types.Basic)
	dropsZero := isBasic && basic.Info()&types.IsString == 0 && (plain.JSON.Has("omitempty") || plain.JSON.Has("omitzero"))
	if root == nil || !isField || !dropsZero {
		return
	}
	n, rest := root.Descend(schema.SplitPath(path).Steps())
	if len(rest) > 0 || n.Schema.Default == nil {
		return
	}
	if stated := string(n.Schema.Default.Raw); stated != "0" && stated != "false" {
		v.pass.Report.Addf(diag.LossyConversion, plain.Pos,
			"a zero in %s converts to an unset field, which %s defaults to %s; make the field a pointer",
			plain.Name, v.versions[pointing].Name, stated)
	}
}

// pairOfItems returns the pair at the end of a recipe that leads to the hub, or nil.
func (v *survey) pairOfItems(r *recipe) *pair {
	for r.inner != nil {
		r = r.inner
	}
	return v.findPair(declarationOf(v.pass.Program, r.from), declarationOf(v.pass.Program, r.to))
}
