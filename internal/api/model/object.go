package model

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

func (b *builder) objectsOfKind(k *Kind) []*load.Type {
	all := []*load.Type{k.Type}
	if list := k.List(); list != nil && k.HasList {
		all = append(all, list)
	}
	var objects []*load.Type
	for _, t := range all {
		if named, isNamed := types.Unalias(t.Go()).(*types.Named); isNamed {
			t = cmp.Or(b.prog.Declaration(named), t)
		}
		if !load.HasMethod(t.Go(), "DeepCopyObject") && !b.embedsObject(t) {
			objects = append(objects, t)
		}
	}
	return objects
}

// embedsObject reports whether a type gets DeepCopyObject from an embedded field, once the deepcopy code of the
// field's type is generated.
func (b *builder) embedsObject(t *load.Type) bool {
	return slices.ContainsFunc(t.Fields, func(field *load.Field) bool {
		inner := b.prog.Declaration(field.Go())
		return field.Embedded && inner != nil && inner.Package.TakesBlame() && !inner.IsAlias() && IsObject(inner)
	})
}

// checkObject refuses a kind or list that client-go's generic clients would not take.
func (b *builder) checkObject(k *Kind) {
	b.checkAccessors(k.Type, "TypeMeta", "ObjectMeta")
	list := k.List()
	if list == nil || !k.HasList {
		return
	}
	// settleList reports a type that merely has the list's name.
	if k.Type.Markers.Has(markers.Resource) && !load.HasMethod(list.Go(), "GetObjectKind") {
		return
	}
	b.checkAccessors(list, "TypeMeta", "ListMeta")
	b.checkItems(k, list)
}

// checkAccessors makes sure that t has the methods of some types of meta/v1, which
// a field or method of the same name would hide.
func (b *builder) checkAccessors(t *load.Type, metaTypes ...string) {
	for _, name := range metaTypes {
		found, _, _ := types.LookupFieldOrMethod(t.Go(), true, nil, name)
		if found == nil || !load.IsNamed(load.Pointee(found.Type()), load.MetaV1, name) {
			// clientKinds has checked that the type has ObjectMeta's GetResourceVersion, though it may come from another type.
			hasMethods := name == "ObjectMeta" || name == "TypeMeta" && load.HasMethod(t.Go(), "GetObjectKind")
			if !hasMethods {
				b.report.Addf(diag.Uncompilable, t.Pos, "a client needs %s to embed metav1.%s; add it", t.Name, name)
			}
			continue
		}
		for method := range load.Pointee(found.Type()).(*types.Named).Methods() {
			if isAccessor(method.Name()) && !b.checkAccessor(t, method) {
				return
			}
		}
	}
}

func isAccessor(method string) bool {
	isInInterface := method != "GetObjectMeta" && method != "GetListMeta" && method != "SetGroupVersionKind"
	return isInInterface && (strings.HasPrefix(method, "Get") || strings.HasPrefix(method, "Set"))
}

func (b *builder) checkAccessor(t *load.Type, wanted *types.Func) bool {
	found, _, _ := types.LookupFieldOrMethod(t.Go(), true, nil, wanted.Name())
	if method, isMethod := found.(*types.Func); isMethod && mayBeIdentical(method.Signature(), wanted.Signature()) {
		return true
	}
	pos := t.Pos
	if found != nil {
		pos = b.prog.Position(found.Pos())
	}
	b.report.Addf(diag.NameClash, pos, "this hides the method %s that a client needs of %s; rename it in Go",
		wanted.Name(), t.Name)
	return false
}

// mayBeIdentical allows for types from packages that the load has not checked.
func mayBeIdentical(a, b *types.Signature) bool {
	hasSameShape := a.Params().Len() == b.Params().Len() && a.Results().Len() == b.Results().Len()
	isUnknown := strings.Contains(a.String()+b.String(), types.Typ[types.Invalid].String())
	return types.Identical(a, b) || hasSameShape && isUnknown
}

func (b *builder) checkItems(k *Kind, list *load.Type) {
	items, _, _ := types.LookupFieldOrMethod(list.Go(), true, nil, "Items")
	slice, isSlice := items.Type().Underlying().(*types.Slice)
	if !isSlice || !types.Identical(load.Pointee(slice.Elem()), types.Unalias(k.Type.Go())) {
		b.report.Addf(diag.Uncompilable, b.prog.Position(items.Pos()),
			"a client needs the Items of %s to be a []%s; change the field", list.Name, k.Name)
	}
}
