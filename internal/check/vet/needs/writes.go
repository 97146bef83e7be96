package needs

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// To follow a value back through a variable, a list or an unstructured object, origins.go must know all that is
// written there. This file finds those writes, and says where there may be more that it cannot see.

// cell is a place that holds a value: a variable, or one field in all structs of a type.
type cell struct {
	variable      ssa.Value
	holder, field string
}

func fieldCell(holder types.Type, index int) cell {
	if pointer, isPointer := holder.Underlying().(*types.Pointer); isPointer {
		holder = pointer.Elem()
	}
	fields, isStruct := holder.Underlying().(*types.Struct)
	if !isStruct {
		return cell{}
	}
	return cell{holder: types.Unalias(holder).String(), field: fields.Field(index).Name()}
}

// cellAt returns the cell that an address points to.
func (r *reachable) cellAt(address ssa.Value) (_ cell, isCell bool) {
	switch address := address.(type) {
	case *ssa.Alloc, *ssa.Global:
		return cell{variable: address}, true
	case *ssa.FieldAddr:
		return fieldCell(address.X.Type(), address.Field), true
	case *ssa.FreeVar:
		if bound := r.bindingOf(address); bound != nil {
			return r.cellAt(bound)
		}
	}
	return cell{}, false
}

func (r *reachable) bindingOf(free *ssa.FreeVar) ssa.Value {
	if closure := r.closures[free.Parent()]; closure != nil {
		return closure.Bindings[slices.Index(free.Parent().FreeVars, free)]
	}
	return nil
}

// writes holds the writes in all reachable functions.
type writes struct {
	stores map[cell][]ssa.Value
	// isOpen holds the cells that may get a value in some other way: through a pointer, from a decoder, or in a dependency.
	isOpen map[cell]bool
	// isEdited holds the cells with a struct of which a single field is assigned.
	isEdited map[cell]bool
	// decodable holds the types that are put into an interface, and those inside them.
	decodable map[string]bool

	// pending holds the writes into lists and maps by the type of the elements, and those of an object's kind under
	// kindSettings. putInto moves them to made, under each value that they may go to.
	pending map[string][]write
	made    map[ssa.Value][]write
}

const kindSettings = "kind"

// write puts a value into a list or map, or sets a part of an object's kind.
type write struct {
	in            *ssa.Function
	target, value ssa.Value
	// isMany says that the value is another list or map, whose elements are copied.
	isMany bool
	// setting is APIVersion, Kind or GroupVersionKind. It is empty where an object is decoded.
	setting string
}

func newWrites() writes {
	return writes{
		stores: map[cell][]ssa.Value{}, isOpen: map[cell]bool{}, isEdited: map[cell]bool{}, decodable: map[string]bool{},
		pending: map[string][]write{}, made: map[ssa.Value][]write{},
	}
}

func elementType(container types.Type) string {
	if pointer, isPointer := container.Underlying().(*types.Pointer); isPointer {
		container = pointer.Elem()
	}
	if container, hasElements := container.Underlying().(interface{ Elem() types.Type }); hasElements {
		return types.Unalias(container.Elem()).String()
	}
	return ""
}

// putInto returns the writes that may go into a list, map or object, given the value that makes it. sort is a key of
// pending: the type of the elements, or kindSettings.
func (r *reachable) putInto(made ssa.Value, sort string) []write {
	pending := r.pending[sort]
	delete(r.pending, sort)
	for _, w := range pending {
		for _, o := range r.originsOf(w.target) {
			if !slices.Contains(r.made[o.value], w) {
				r.made[o.value] = append(r.made[o.value], w)
			}
		}
	}
	return r.made[made]
}

func (r *reachable) indexWrite(instruction ssa.Instruction) {
	put := func(container, value ssa.Value, isMany bool) {
		sort := elementType(container.Type())
		r.pending[sort] = append(r.pending[sort], write{in: instruction.Parent(), target: container, value: value, isMany: isMany})
	}
	switch instruction := instruction.(type) {
	case *ssa.MapUpdate:
		put(instruction.Map, instruction.Value, false)
		r.indexContentWrite(instruction)
	case *ssa.Store:
		if item, isItem := instruction.Addr.(*ssa.IndexAddr); isItem {
			put(item.X, instruction.Val, false)
		} else if c, isCell := r.cellAt(instruction.Addr); isCell {
			r.stores[c] = append(r.stores[c], instruction.Val)
		}
		if field, isField := instruction.Addr.(*ssa.FieldAddr); isField {
			if whole, isCell := r.cellAt(field.X); isCell {
				r.isEdited[whole] = true
			}
		}
	case *ssa.FieldAddr:
		if namedOf(instruction.X.Type()) != nil && !r.isOwnType(instruction.X.Type()) {
			r.isOpen[fieldCell(instruction.X.Type(), instruction.Field)] = true
		}
	case *ssa.MakeInterface:
		r.openForDecoding(instruction.X.Type())
	case ssa.CallInstruction:
		called := instruction.Common()
		if name := called.Value.Name(); !called.IsInvoke() && len(called.Args) == 2 && (name == "copy" || strings.HasPrefix(name, "Copy[")) {
			put(called.Args[0], called.Args[1], true)
		}
		r.indexKindSetting(instruction)
	}
	r.openAddressesIn(instruction)
}

// openAddressesIn opens each cell whose address an instruction passes on.
func (r *reachable) openAddressesIn(instruction ssa.Instruction) {
	operands := instruction.Operands(nil)
	switch instruction := instruction.(type) {
	case *ssa.UnOp, *ssa.FieldAddr, *ssa.IndexAddr, *ssa.Slice, *ssa.MakeClosure:
		return
	case *ssa.Store:
		operands = []*ssa.Value{&instruction.Val}
	}
	for _, operand := range operands {
		if c, isCell := r.cellAt(*operand); isCell {
			r.isOpen[c] = true
		}
	}
}

// openForDecoding opens the fields that a decoder, or a client's Get, could fill. That leaves those which hold an interface or a function.
func (r *reachable) openForDecoding(t types.Type) {
	if r.decodable[t.String()] {
		return
	}
	r.decodable[t.String()] = true
	switch shape := t.Underlying().(type) {
	case interface{ Elem() types.Type }:
		r.openForDecoding(shape.Elem())
	case *types.Struct:
		// The fields of a dependency's types are open anyway.
		for i := 0; i < shape.NumFields() && (namedOf(t) == nil || r.isOwnType(t)); i++ {
			if field := shape.Field(i); field.Exported() || field.Embedded() {
				r.isOpen[fieldCell(t, i)] = r.isOpen[fieldCell(t, i)] || isText(field.Type())
				r.openForDecoding(field.Type())
			}
		}
	}
}

// isText reports whether a type holds strings that may name a kind.
func isText(t types.Type) bool {
	if container, hasElements := t.Underlying().(interface{ Elem() types.Type }); hasElements {
		t = container.Elem()
	}
	if basic, isBasic := t.Underlying().(*types.Basic); isBasic {
		return basic.Kind() == types.String
	}
	_, name := NameOf(t)
	return strings.HasPrefix(name, "Group")
}

func (r *reachable) addKindSetting(w write) {
	r.pending[kindSettings] = append(r.pending[kindSettings], w)
}

func (r *reachable) indexKindSetting(instruction ssa.CallInstruction) {
	c, _ := r.foreignCall(instruction)
	setting, _ := strings.CutPrefix(c.name, "Set")
	switch {
	case r.hasBody(instruction.Common().StaticCallee()):
	case c.receiver != nil && len(c.arguments) == 1 && slices.Contains([]string{"SetAPIVersion", "SetKind", "SetGroupVersionKind"}, c.name):
		r.addKindSetting(write{target: c.receiver, value: c.arguments[0], setting: setting})
	case strings.HasPrefix(c.name, "Unmarshal"), strings.HasPrefix(c.name, "Decode"), c.name == "SetUnstructuredContent", c.name == "DeepCopyInto":
		for _, target := range append([]ssa.Value{c.receiver}, c.arguments...) {
			if target != nil && (target != c.receiver || c.name != "DeepCopyInto") {
				r.addKindSetting(write{target: target})
			}
		}
	}
}

// indexContentWrite is for u.Object["kind"] = name.
func (r *reachable) indexContentWrite(update *ssa.MapUpdate) {
	load, isLoad := update.Map.(*ssa.UnOp)
	key, isConstant := update.Key.(*ssa.Const)
	if !isLoad || !isConstant || key.Value == nil {
		return
	}
	setting := map[string]string{`"apiVersion"`: "APIVersion", `"kind"`: "Kind"}[key.Value.ExactString()]
	if field, isField := load.X.(*ssa.FieldAddr); isField && setting != "" {
		r.addKindSetting(write{target: field.X, value: update.Value, setting: setting})
	}
}
