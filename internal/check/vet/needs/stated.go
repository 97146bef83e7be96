package needs

import (
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// An unstructured object, or one that is only metadata, has its kind in a value and not in its type.
// This file reads that value where the code states it with constants.

// statedKinds returns what the code says of such an object's kind. That is at least unknown.
func (r *reachable) statedKinds(made ssa.Value) []Resource {
	var stated []names
	isKnown := true
	split := map[string][]string{}
	note := func(name string, value ssa.Value) {
		switch name {
		case "":
			isKnown = false
		case "GroupVersionKind":
			whole := r.namesAt(step{value: value})
			stated, isKnown = append(stated, whole...), isKnown && whole != nil
		default:
			texts := r.textsOf(step{value: value})
			split[name], isKnown = append(split[name], texts...), isKnown && texts != nil
		}
	}
	if _, isNew := made.(*ssa.Alloc); isNew {
		r.eachSetting(made, note)
		for _, w := range r.putInto(made, kindSettings) {
			note(w.setting, w.value)
		}
	}
	// A kind without an apiVersion changes one that was set in another way.
	isKnown = isKnown && (len(split["APIVersion"]) > 0 || len(split["Kind"]) == 0)
	for _, apiVersion := range split["APIVersion"] {
		for _, kind := range split["Kind"] {
			stated = append(stated, names{"Group": apiVersion[:max(strings.Index(apiVersion, "/"), 0)], "Kind": kind})
		}
	}
	if !isKnown || len(stated) == 0 {
		return []Resource{unknown}
	}
	_, typeName := NameOf(made.Type())
	var all []Resource
	for _, one := range stated {
		kind := one["Kind"]
		if strings.HasSuffix(typeName, "List") {
			kind = strings.TrimSuffix(kind, "List")
		}
		if resource := r.resourceNamed(one["Group"], kind); !slices.Contains(all, resource) {
			all = append(all, resource)
		}
	}
	return all
}

// eachSetting visits the values that an object's literal has for its APIVersion and Kind.
func (r *reachable) eachSetting(obj ssa.Value, visit func(name string, value ssa.Value)) {
	for _, user := range usersOf(obj) {
		switch user := user.(type) {
		case *ssa.FieldAddr:
			switch name := fieldCell(user.X.Type(), user.Field).field; name {
			case "TypeMeta":
				r.eachSetting(user, visit)
				for _, w := range r.putInto(user, kindSettings) {
					visit(w.setting, w.value)
				}
			case "APIVersion", "Kind":
				for _, stored := range storedAt(user) {
					visit(name, stored)
				}
			case "Object":
				for _, content := range storedAt(user) {
					r.eachSetting(content, visit)
				}
			}
		case *ssa.MapUpdate:
			key := strings.Join(r.textsOf(step{value: user.Key}), " ")
			if name := map[string]string{"apiVersion": "APIVersion", "kind": "Kind"}[key]; name != "" && user.Map == obj {
				visit(name, user.Value)
			}
		}
	}
}

// namesAt returns what a GroupVersion, GroupVersionKind or GroupVersionResource can be, or nil if that is not known.
func (r *reachable) namesAt(start step) []names {
	var all []names
	for _, o := range r.trace(start, func(value ssa.Value) bool { return r.namesOf(value) != nil }) {
		own := r.namesOf(o.value)
		if own == nil {
			return nil
		}
		all = append(all, own...)
	}
	return all
}

func (r *reachable) namesOf(value ssa.Value) []names {
	if c, isCall := r.callAt(value); isCall && c.is("k8s.io/apimachinery/pkg/runtime/schema", "WithKind", "WithResource") {
		return combined(r.namesAt(step{value: c.receiver}), strings.TrimPrefix(c.name, "With"), r.textsOf(step{value: c.arguments[0]}))
	}
	load, isLoad := value.(*ssa.UnOp)
	if !isLoad {
		return nil
	}
	switch source := load.X.(type) {
	case *ssa.Global:
		c := cell{variable: source}
		if variable, isVariable := source.Object().(*types.Var); isVariable && !r.isOpen[c] && len(r.stores[c]) <= 1 {
			if stated, isKnown := r.literalOf(variable); isKnown {
				return []names{stated}
			}
		}
	case *ssa.Alloc:
		if !r.isOpen[cell{variable: source}] && len(storedAt(source)) == 0 {
			return r.namesInLiteral(source)
		}
	}
	return nil
}

func (r *reachable) namesInLiteral(literal *ssa.Alloc) (all []names) {
	values := map[string][]string{}
	for _, user := range usersOf(literal) {
		field, isField := user.(*ssa.FieldAddr)
		if !isField {
			continue
		}
		name := fieldCell(literal.Type(), field.Field).field
		for _, stored := range storedAt(field) {
			texts := r.textsOf(step{value: stored})
			if texts == nil && name != "Version" {
				return nil
			}
			values[name], all = append(values[name], texts...), []names{{}}
		}
	}
	delete(values, "Version")
	for _, name := range slices.Sorted(maps.Keys(values)) {
		all = combined(all, name, values[name])
	}
	return all
}

// combined returns each of some names with each value for one more field.
func combined(all []names, field string, values []string) []names {
	var more []names
	for _, one := range all {
		for _, value := range values {
			more = append(more, maps.Clone(one))
			more[len(more)-1][field] = value
		}
	}
	return more
}
