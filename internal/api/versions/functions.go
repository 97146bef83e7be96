package versions

import (
	"go/types"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// FunctionPrefix starts the name of each conversion function.
const FunctionPrefix = "Convert_"

// Function is a hand-written conversion function.
type Function struct {
	Package *load.Package
	Name    string
	// signature is nil if the run has not checked it.
	signature *types.Signature
}

// library holds functions by their names, those of a spoke's package before those of the hub's.
type library map[string][]*Function

func handWritten(spoke, hub *schema.Version) library {
	all := library{}
	for _, p := range []*load.Package{spoke.Type.Package, hub.Type.Package} {
		for _, declaration := range p.Functions(FunctionPrefix) {
			name := declaration.Name.Name
			all[name] = append(all[name], &Function{Package: p, Name: name, signature: p.Signature(declaration)})
		}
	}
	return all
}

// find returns the function between two types, or between what they point to, or nil.
func (l library) find(from, to types.Type) *Function {
	if load.SameType(from, to) {
		return nil
	}
	for _, f := range l[model.ConversionName(from, to)] {
		if f.mayTake(0, from) && f.mayTake(1, to) {
			return f
		}
	}
	in, isInPointer := from.Underlying().(*types.Pointer)
	out, isOutPointer := to.Underlying().(*types.Pointer)
	if isInPointer {
		from = in.Elem()
	}
	if isOutPointer {
		to = out.Elem()
	}
	if !isInPointer && !isOutPointer {
		return nil
	}
	return l.find(from, to)
}

// mayTake reports whether a parameter could point to t. The name of a function does not settle that: a/v1.Spec and
// b/v1.Spec are both v1_Spec in it.
func (f *Function) mayTake(parameter int, t types.Type) bool {
	if f.signature == nil || f.signature.Params().Len() <= parameter {
		return true
	}
	pointer, isPointer := types.Unalias(f.signature.Params().At(parameter).Type()).(*types.Pointer)
	return !isPointer || pointer.Elem().Underlying() == types.Typ[types.Invalid] || load.SameType(pointer.Elem(), t)
}

// Functions returns the hand-written functions that the version's table names, each once.
func (v *Version) Functions() []*Function {
	var all []*Function
	isListed := map[*Function]bool{nil: true}
	v.Root.Walk(func(p *Place) {
		for _, f := range []*Function{p.ToHub, p.FromHub} {
			if !isListed[f] {
				all = append(all, f)
			}
			isListed[f] = true
		}
	})
	return all
}
