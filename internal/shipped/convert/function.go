package convert

import (
	"fmt"

	"k8s.io/apimachinery/pkg/conversion"
)

// Function is a hand-written conversion function, for JSON.
type Function struct {
	call func(in any, scope conversion.Scope) (any, error)
	// asIn and asOut take a value through the function's two Go types.
	asIn, asOut func(any) (any, error)
}

// Functions holds a version's functions, by their names in the table.
type Functions map[string]Function

// Func adapts a hand-written function.
func Func[In, Out any](convert func(*In, *Out, conversion.Scope) error) Function {
	call := func(value any, scope conversion.Scope) (result any, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v", cause)
			}
		}()
		in, out := new(In), new(Out)
		if err := recode(value, in); err != nil {
			return nil, err
		}
		if err := convert(in, out, scope); err != nil {
			return nil, err
		}
		err = recode(out, &result)
		return result, err
	}
	return Function{call: call, asIn: throughGo[In], asOut: throughGo[Out]}
}

func throughGo[T any](value any) (result any, err error) {
	typed := new(T)
	if err = recode(value, typed); err == nil {
		err = recode(typed, &result)
	}
	return result, err
}

// Provide gives a version its Go type T and its hand-written functions. Call it only from init.
func Provide[T any](k *Kind, version string, functions Functions) {
	for _, v := range k.Versions {
		if v.Name == version {
			v.throughGo, v.functions = throughGo[T], functions
		}
	}
}

// refusal is the error of a hand-written function.
type refusal struct {
	function string
	value    any
	cause    error
}

// try returns unset if the function refuses the value.
func (t *translation) try(function string, value any) any {
	result, err := t.version.functions[function].call(value, t.scope)
	if err != nil {
		t.refusals = append(t.refusals, refusal{function, value, err})
		return unset
	}
	return result
}

// call converts a value whose type has changed. Like Go, it leaves out a zero that the target's tag omits.
// Without a function, the value is left to the function of a struct around it.
func (t *translation) call(function string, value any, target *Field) any {
	if function == "" {
		return unset
	}
	result := t.try(function, value)
	if result == nil || target != nil && target.DropsZero && target.Default == "" && isZero(result) {
		return unset
	}
	return result
}

// amend adds the work of a hand-written function to what the table has made of a struct, list or map.
//
// The function's own result would not do, since Go has dropped its unknown fields and empty lists,
// and has added zeros. So the value also takes the same way through Go without the function. Where
// the two results differ, the function has had a say, and only those differences are carried over.
func (t *translation) amend(name string, value, translated any, byTable func(any) any) any {
	with := t.try(name, value)
	if !isSet(with) {
		return translated
	}
	function := t.version.functions[name]
	without, err := function.asIn(value)
	if err == nil {
		without, err = function.asOut(byTable(without))
	}
	if err != nil {
		return with
	}
	return carryOver(without, with, translated)
}

// projectWithFunction projects a value that has a hand-written function in either direction.
//
// Such a function may give a meaning to a field that the hub lacks, as to the unit of an amount.
// So extra fields from other versions are taken only if they leave what the hub says alone.
func (t *translation) projectWithFunction(f *Field, value any) any {
	ofHub := withoutExtras(value)
	bare := t.projectParts(f, ofHub)
	result := bare
	if f.FromHub != "" {
		byTable := func(value any) any { return t.aside().projectParts(f, value) }
		result = pruned(f, t.amend(f.FromHub, ofHub, bare, byTable))
	}
	if equal(ofHub, value) {
		return result
	}
	withExtras := carryOver(bare, t.projectParts(f, value), result)
	if equal(withoutExtras(t.aside().lift(f, withExtras)), withoutExtras(t.aside().lift(f, result))) {
		return withExtras
	}
	return result
}
