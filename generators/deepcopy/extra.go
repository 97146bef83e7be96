package deepcopy

import (
	"go/types"
	"regexp"
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// writer writes the methods that controller-tools cannot.
type writer struct {
	*gocode.File
	*plan
	// instances are the generic types that the code being written is inside of, outermost first.
	instances []*openInstance
}

// loopVariable matches the names that unshare makes up.
var loopVariable = regexp.MustCompile(`^(i|key|value|copied|unshare)[0-9]+$`)

func (p *plan) writeExtra(f *gocode.File) {
	f.ReservePattern(loopVariable)
	w := writer{File: f, plan: p}
	for _, t := range p.pkg.Types {
		interfaces := p.interfaces[t]
		if p.extra[t] {
			w.methods(t)
			if isRoot(t) && !p.pkg.Declared[t.Name+".DeepCopyObject"] {
				interfaces = append(slices.Clone(interfaces), runtimeObject)
			}
		}
		for _, name := range interfaces {
			w.interfaceMethod(t, name)
		}
	}
}

func (w writer) methods(t *load.Type) {
	self, source, result := jen.Op("*").Id(t.Name), "(*in)", jen.Id("out")
	if isReference(t.Go()) {
		self, source, result = jen.Id(t.Name), "in", jen.Op("*").Id("out")
	}
	if ownMethod(t.Go(), "DeepCopyInto") == nil {
		body := []jen.Code{jen.Op("*").Id("out").Op("=").Id(source)}
		if load.IsStruct(t.Go()) {
			body = append(body, w.unshare("out", "in", t.Go().Underlying(), 0)...)
		} else {
			body = append(body, w.unshare("(*out)", source, t.Go().Underlying(), 0)...)
		}
		w.Decl("DeepCopyInto copies the receiver into out, sharing no memory.").
			Func().Params(jen.Id("in").Add(self)).Id("DeepCopyInto").Params(jen.Id("out").Op("*").Id(t.Name)).Block(body...)
	}
	if ownMethod(t.Go(), "DeepCopy") == nil {
		w.Decl("DeepCopy returns a copy that shares no memory.").
			Func().Params(jen.Id("in").Add(self)).Id("DeepCopy").Params().Add(self).Block(
			jen.If(jen.Id("in").Op("==").Nil()).Block(jen.Return(jen.Nil())),
			jen.Id("out").Op(":=").New(jen.Id(t.Name)),
			jen.Id("in").Dot("DeepCopyInto").Call(jen.Id("out")),
			jen.Return(result),
		)
	}
}

func (w writer) interfaceMethod(t *load.Type, name model.TypeName) {
	self := jen.Op("*").Id(t.Name)
	body := []jen.Code{
		jen.If(jen.Id("in").Op("==").Nil()).Block(jen.Return(jen.Nil())),
		jen.Return(jen.Id("in").Dot("DeepCopy").Call()),
	}
	switch {
	case isReference(t.Go()):
		self = jen.Id(t.Name)
	case t.Markers.Tag(markers.DeepcopyNonpointer) == "true" && name != runtimeObject:
		self, body = jen.Id(t.Name), []jen.Code{jen.Return(jen.Op("*").Id("in").Dot("DeepCopy").Call())}
	}
	w.Decl("DeepCopy" + name.Name + " is DeepCopy as the interface has it.").
		Func().Params(jen.Id("in").Add(self)).Id("DeepCopy" + name.Name).Params().
		Add(w.Ref(name.Package, name.Name)).Block(body...)
}

// unshare returns the statements that turn out into a deep copy of in, after out = in has run. out and in are
// addressable expressions.
func (w writer) unshare(out, in string, t types.Type, depth int) []jen.Code {
	if isShallow(t) || isTime(t) {
		return nil
	}
	if call := w.methodCall(out, in, t); call != nil {
		return []jen.Code{call}
	}
	if isCopiedByAssignment(t) {
		return nil
	}
	if named, isNamed := types.Unalias(t).(*types.Named); isNamed && isInstance(named) {
		return w.unshareInstance(out, in, t, depth)
	}
	return w.unshareParts(out, in, t, depth)
}

// unshareParts is unshare for a type that has no method to call.
func (w writer) unshareParts(out, in string, t types.Type, depth int) []jen.Code {
	ifSet := func(statements ...jen.Code) []jen.Code {
		return []jen.Code{jen.If(jen.Id(in).Op("!=").Nil()).Block(statements...)}
	}
	index, key, value := "i"+strconv.Itoa(depth), "key"+strconv.Itoa(depth), "value"+strconv.Itoa(depth)
	elements := func(element types.Type) jen.Code {
		if inner := w.unshare(out+"["+index+"]", in+"["+index+"]", element, depth+1); inner != nil {
			return jen.For(jen.Id(index).Op(":=").Range().Id(in)).Block(inner...)
		}
		return jen.Null()
	}
	switch shape := t.Underlying().(type) {
	case *types.Interface:
		return ifSet(jen.Id(out).Op("=").Id(in).Dot(interfaceCopier(t)).Call())
	case *types.Pointer:
		assigned := []jen.Code{
			jen.Id(out).Op("=").New(w.TypeOf(shape.Elem())),
			jen.Op("*").Id(out).Op("=").Op("*").Id(in),
		}
		return ifSet(append(assigned, w.unshare("(*"+out+")", "(*"+in+")", shape.Elem(), depth)...)...)
	case *types.Array:
		return []jen.Code{elements(shape.Elem())}
	case *types.Slice:
		return ifSet(
			jen.Id(out).Op("=").Make(w.TypeOf(t), jen.Len(jen.Id(in))),
			jen.Copy(jen.Id(out), jen.Id(in)),
			elements(shape.Elem()),
		)
	case *types.Map:
		copied := "copied" + strconv.Itoa(depth)
		return ifSet(jen.Id(out).Op("=").Make(w.TypeOf(t), jen.Len(jen.Id(in))),
			jen.For(jen.List(jen.Id(key), jen.Id(value)).Op(":=").Range().Id(in)).Block(slices.Concat(
				[]jen.Code{jen.Id(copied).Op(":=").Id(value)},
				w.unshare(copied, value, shape.Elem(), depth+1),
				[]jen.Code{jen.Id(out).Index(jen.Id(key)).Op("=").Id(copied)},
			)...))
	case *types.Struct:
		var statements []jen.Code
		for field := range shape.Fields() {
			isReachable := field.Exported() || field.Pkg().Path() == w.pkg.Path
			if isReachable && field.Name() != "_" {
				statements = append(statements, w.unshare(out+"."+field.Name(), in+"."+field.Name(), field.Type(), depth)...)
			}
		}
		return statements
	}
	return nil
}

// methodCall returns the call that copies a named type, or nil if the type neither has nor gets a method for that.
// The plan has made sure that each struct has one, unless the struct is generic.
func (w writer) methodCall(out, in string, t types.Type) jen.Code {
	named, isNamed := types.Unalias(t).(*types.Named)
	if !isNamed || types.IsInterface(t) {
		return nil
	}
	whole := ownMethod(named, "DeepCopy")
	if whole != nil && ownMethod(named, "DeepCopyInto") == nil && whole.Signature().Results().Len() == 1 {
		if _, isPointer := whole.Signature().Results().At(0).Type().(*types.Pointer); isPointer {
			return jen.Id(out).Op("=").Op("*").Id(in).Dot("DeepCopy").Call()
		}
		return jen.Id(out).Op("=").Id(in).Dot("DeepCopy").Call()
	}
	getsMethod := load.IsStruct(named) && !isInstance(named) || w.included[w.prog.Declaration(named)]
	if !getsMethod && !copiesItself(named) {
		return nil
	}
	call := jen.Id(in).Dot("DeepCopyInto").Call(jen.Op("&").Id(out))
	if isReference(named) {
		return jen.If(jen.Id(in).Op("!=").Nil()).Block(call)
	}
	return call
}
