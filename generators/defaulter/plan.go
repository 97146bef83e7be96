package defaulter

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// planner settles the file of one package.
type planner struct {
	*gen.Pass
	*request
	library  *library
	comments *comments

	// generated holds the types that get a function in this file.
	generated map[*types.TypeName]bool
	// hasWorkFor remembers the answers of hasWork.
	hasWorkFor map[types.Type]bool
}

// object is a type that gets a SetObjectDefaults_ function.
type object struct {
	name string
	// declaration is nil for a List type that is itself generated.
	declaration  *load.Type
	isRegistered bool
	root         *place
}

func (p *planner) plan() []object {
	p.generated, p.hasWorkFor = map[*types.TypeName]bool{}, map[types.Type]bool{}
	var chosen []*load.Type
	for _, t := range p.input.Types {
		if p.canHaveFunction(t) && p.hasWork(t.Go()) && p.isChosen(t) {
			chosen = append(chosen, t)
			p.generated[nameOf(t.Go())] = true
		}
	}
	var objects []object
	for _, t := range chosen {
		root := p.rootPlace(t)
		objects = append(objects, object{name: t.Name, declaration: t, isRegistered: p.fitsScheme(t), root: root})
	}
	objects = append(objects, p.generatedLists()...)
	slices.SortFunc(objects, func(x, y object) int { return cmp.Compare(x.name, y.name) })
	if len(objects) == 0 {
		p.Report.Addf(diag.IdleTag, p.tags[0].Pos, "%s chooses no type with a +default or a SetDefaults_ function "+
			"inside, so RegisterDefaults is empty; add one, or remove the tag and any call of that", p.tags[0].Text)
	}
	return objects
}

func (p *planner) canHaveFunction(t *load.Type) bool {
	if nameOf(t.Go()) == nil || t.IsAlias() || t.Spec.TypeParams != nil || !t.Spec.Name.IsExported() {
		return false
	}
	calls, _ := p.library.callsFor(p.home, nameOf(t.Go()))
	return len(calls) == 0 || calls[0].name != objectPrefix+t.Name
}

// isChosen follows defaulter-gen, which reads a type's tag only in the comment above its doc comment.
func (p *planner) isChosen(t *load.Type) bool {
	tag, byField := t.Markers.Winner(markers.DefaulterGen), p.hasChosenField(t)
	if tag == nil {
		return byField
	}
	wanted := tag.Tag() == "true"
	switch {
	case !p.comments.isInDoc(tag):
		return wanted
	case wanted != byField:
		p.warnf(tag.Package, tag.Pos, "%s does nothing in a type's doc comment, as with defaulter-gen; "+
			"put it above that comment, with a blank line after it", tag.Text)
	}
	return byField
}

// fitsScheme reports whether RegisterDefaults can register a type. It warns only if the type has a TypeMeta: any
// other type's function may be meant for calling by hand.
func (p *planner) fitsScheme(t *load.Type) bool {
	fits := model.FitsScheme(t)
	if model.TypeMetaField(p.Types, t) != nil && !fits {
		p.warnf(t.Package, t.Pos, "RegisterDefaults leaves out %s, because it is no runtime.Object; "+
			"embed metav1.TypeMeta, and mark the type +kubebuilder:object:root=true", t.Name)
	}
	return fits
}

// generatedLists returns the List types of +crdsmith:resource kinds, which no load sees.
func (p *planner) generatedLists() []object {
	if !p.choosesField("TypeMeta") && !p.choosesField("ListMeta") {
		return nil
	}
	var lists []object
	for _, name := range p.GeneratedLists(p.input) {
		kind := p.input.Type(name)
		if !kind.Spec.Name.IsExported() || p.home.Declared[objectPrefix+name+"List"] || !p.hasWork(kind.Go()) {
			continue
		}
		items := p.placeOf(types.NewSlice(kind.Go()), path{blame: nameOf(kind.Go())})
		if items != nil {
			items.field = "Items"
			root := &place{inside: []*place{items}}
			lists = append(lists, object{name: name + "List", isRegistered: true, root: root})
		}
	}
	return lists
}

// nameOf returns the declaration of a named type, or nil.
func nameOf(t types.Type) *types.TypeName {
	if named, isNamed := types.Unalias(t).(*types.Named); isNamed {
		return named.Obj()
	}
	return nil
}
