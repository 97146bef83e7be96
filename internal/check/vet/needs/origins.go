package needs

import (
	"go/constant"
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// origin is a value at which the way back has ended.
type origin struct {
	value ssa.Value
	route
}

// route is how a value has come to the place that was asked about.
//
// Take a helper get(c, obj) that one caller gives a cached client and a Secret, and another a direct client and
// a Pod. The origins of c and obj each remember the caller. So the Secret is not taken to go with the direct client.
type route struct {
	// callers holds the first calls on the way back, from the inside out.
	callers [2]ssa.CallInstruction
	// isShared says that the way has led through a field or variable, beyond which callers tell nothing.
	isShared bool
	// isPossible says that the way has led through one of several methods behind an interface, one of
	// several values of a field, or a call that is turned off.
	isPossible bool
}

func (a route) fits(b route) bool {
	for i := range a.callers {
		if a.callers[i] != nil && b.callers[i] != nil && a.callers[i] != b.callers[i] {
			return false
		}
	}
	return true
}

func (a route) from(caller ssa.CallInstruction) route {
	if i := slices.Index(a.callers[:], nil); i >= 0 && !a.isShared {
		a.callers[i] = caller
	}
	return a
}

// step is one value on the way back.
type step struct {
	value ssa.Value
	// wantsElements says that the value is a list or map, and that what is in it is asked for.
	wantsElements bool
	route
	// inside is the call whose result is being looked for, so that a parameter leads back to that call alone.
	inside *frame
}

type frame struct {
	call  ssa.CallInstruction
	outer *frame
}

func (s step) at(value ssa.Value) step {
	s.value = value
	return s
}

func (s step) elementsOf(container ssa.Value) step {
	s.value, s.wantsElements = container, true
	return s
}

type tracer struct {
	*reachable
	isEnough func(ssa.Value) bool
	isSeen   map[step]bool
	frames   map[frame]*frame
	found    []origin
}

// mostSteps bounds the work on one value. Beyond it, an origin is whatever value the way has got to.
const mostSteps = 20_000

// originsOf follows a value back through parameters, results, variables, fields, lists and maps. It heeds no
// order of statements. A nil gives no origin.
func (r *reachable) originsOf(value ssa.Value) []origin { return r.trace(step{value: value}, nil) }

// trace is originsOf that stops early at a value for which isEnough, if set, is true.
func (r *reachable) trace(start step, isEnough func(ssa.Value) bool) []origin {
	t := &tracer{reachable: r, isEnough: isEnough, isSeen: map[step]bool{}, frames: map[frame]*frame{}}
	t.visit(start)
	return t.found
}

func (t *tracer) end(s step) { t.found = append(t.found, origin{s.value, s.route}) }

func (t *tracer) visit(s step) {
	if t.isSeen[s] {
		return
	}
	t.isSeen[s] = true
	if constant, isConstant := s.value.(*ssa.Const); isConstant && constant.IsNil() {
		return
	}
	if len(t.isSeen) > mostSteps || !s.wantsElements && t.isEnough != nil && t.isEnough(s.value) {
		t.end(s)
		return
	}

	switch value := s.value.(type) {
	case *ssa.MakeInterface:
		t.visit(s.at(value.X))
	case *ssa.ChangeInterface:
		t.visit(s.at(value.X))
	case *ssa.ChangeType:
		t.visit(s.at(value.X))
	case *ssa.TypeAssert:
		t.visit(s.at(value.X))
	case *ssa.Slice:
		t.visit(s.at(value.X))
	case *ssa.Phi:
		for _, edge := range value.Edges {
			t.visit(s.at(edge))
		}
	case *ssa.Parameter:
		t.visitParameter(s, value)
	case *ssa.FreeVar:
		t.visitOrEnd(s, t.bindingOf(value))
	case *ssa.Field:
		if namedOf(value.X.Type()) != nil && !t.isOwnType(value.X.Type()) {
			t.end(s)
		} else {
			t.visitCell(s, fieldCell(value.X.Type(), value.Field))
		}
	case *ssa.UnOp:
		t.visitLoad(s, value)
	case *ssa.Index:
		t.visit(s.elementsOf(value.X))
	case *ssa.Lookup:
		t.visit(s.elementsOf(value.X))
	case *ssa.Extract:
		t.visitPart(s, value)
	case *ssa.Call:
		t.visitResult(s, value, 0)
	case *ssa.Alloc, *ssa.MakeSlice, *ssa.MakeMap:
		if s.wantsElements {
			t.visitPutInto(s)
		} else {
			t.end(s)
		}
	default:
		t.end(s)
	}
}

func (t *tracer) visitOrEnd(s step, next ssa.Value) {
	if next == nil {
		t.end(s)
	} else {
		t.visit(s.at(next))
	}
}

// visitPutInto follows what is put into a list or map, anywhere.
func (t *tracer) visitPutInto(s step) {
	for _, w := range t.putInto(s.value, elementType(s.value.Type())) {
		element := s.at(w.value)
		if element.wantsElements = w.isMany; w.in != s.value.Parent() {
			element.isShared, element.inside = true, nil
		}
		t.visit(element)
	}
}

func usersOf(value ssa.Value) []ssa.Instruction {
	if users := value.Referrers(); users != nil {
		return *users
	}
	return nil
}

func storedAt(address ssa.Value) []ssa.Value {
	var values []ssa.Value
	for _, user := range usersOf(address) {
		if store, isStore := user.(*ssa.Store); isStore && store.Addr == address {
			values = append(values, store.Val)
		}
	}
	return values
}

func (t *tracer) visitLoad(s step, load *ssa.UnOp) {
	item, isItem := load.X.(*ssa.IndexAddr)
	switch c, isCell := t.cellAt(load.X); {
	case load.Op != token.MUL:
		t.end(s)
	case isItem:
		t.visit(s.elementsOf(item.X))
	case isCell:
		t.visitCell(s, c)
	default:
		t.visit(s.at(load.X))
	}
}

func (t *tracer) visitCell(s step, c cell) {
	if len(t.stores[c]) == 0 || t.isOpen[c] || t.isEdited[c] {
		t.end(s)
	}
	// A local variable stays in its call, even if a closure has captured it.
	if _, isLocal := c.variable.(*ssa.Alloc); !isLocal {
		s.isShared, s.inside = true, nil
	}
	// Each value of a field may belong to another struct than the one that is read.
	s.isPossible = s.isPossible || c.variable == nil && len(t.stores[c]) > 1
	for _, stored := range t.stores[c] {
		t.visit(s.at(stored))
	}
}

// argumentFor returns what a call passes for one of its callee's parameters, of which the receiver is the first.
func argumentFor(call ssa.CallInstruction, index int) ssa.Value {
	arguments := call.Common().Args
	if call.Common().IsInvoke() {
		arguments = append([]ssa.Value{call.Common().Value}, arguments...)
	}
	if index >= len(arguments) {
		return nil
	}
	return arguments[index]
}

func (t *tracer) visitParameter(s step, parameter *ssa.Parameter) {
	fn := parameter.Parent()
	index := slices.Index(fn.Params, parameter)
	if s.inside != nil && slices.Contains(t.callees[s.inside.call], fn) {
		call := s.inside.call
		s.inside = s.inside.outer
		t.visitOrEnd(s, argumentFor(call, index))
		return
	}
	if len(t.callers[fn]) == 0 {
		t.end(s)
	}
	for _, call := range t.callers[fn] {
		// Nothing calls the wrapper of a method that is only called directly.
		if isWrapper(call.Parent()) && len(t.callers[call.Parent()]) == 0 && len(t.callers[fn]) > 1 {
			continue
		}
		next := s
		next.route, next.inside = s.from(call), nil
		next.isPossible = s.isPossible || len(t.callees[call]) > 1 || t.isCallOff(call)
		t.visitOrEnd(next, argumentFor(call, index))
	}
}

func (t *tracer) visitPart(s step, part *ssa.Extract) {
	switch whole := part.Tuple.(type) {
	case *ssa.Call:
		t.visitResult(s, whole, part.Index)
	case *ssa.Next:
		// The parts are whether there is more, the key and the value.
		if part.Index == 2 {
			t.visit(s.elementsOf(whole.Iter.(*ssa.Range).X))
		} else {
			t.end(s)
		}
	default:
		t.visit(s.at(whole))
	}
}

func (t *tracer) visitResult(s step, result *ssa.Call, index int) {
	if builtin, isBuiltin := result.Call.Value.(*ssa.Builtin); isBuiltin && builtin.Name() == "append" {
		for _, list := range result.Call.Args {
			t.visit(s.at(list))
		}
		return
	}
	if c, isForeign := t.foreignCall(result); isForeign {
		if c.name == "DeepCopyObject" || c.name == "DeepCopy" || c.name == "GetObjectKind" {
			t.visitOrEnd(s, c.receiver)
		} else {
			t.end(s.at(result))
		}
		return
	}

	const mostFrames = 4
	entered, depth := frame{result, s.inside}, 0
	for f := s.inside; f != nil; f = f.outer {
		depth++
	}
	if depth >= mostFrames {
		entered.outer = nil
	}
	if t.frames[entered] == nil {
		t.frames[entered] = &entered
	}
	s.inside, s.isPossible = t.frames[entered], s.isPossible || len(t.callees[result]) > 1
	for _, callee := range t.callees[result] {
		for _, block := range callee.Blocks {
			if exit, isReturn := block.Instrs[len(block.Instrs)-1].(*ssa.Return); isReturn && index < len(exit.Results) {
				t.visit(s.at(exit.Results[index]))
			}
		}
	}
}

// textsOf returns the strings that a value can be, or nil unless all are constants.
func (r *reachable) textsOf(start step) []string {
	var texts []string
	for _, o := range r.trace(start, nil) {
		literal, isConstant := o.value.(*ssa.Const)
		if !isConstant || literal.Value == nil || literal.Value.Kind() != constant.String {
			return nil
		}
		texts = append(texts, constant.StringVal(literal.Value))
	}
	return slices.Compact(slices.Sorted(slices.Values(texts)))
}
