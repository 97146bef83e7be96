package clientcode

import (
	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

// genericName returns the name of gentype's client for the kind.
func (f KindFile) genericName() string {
	switch k := f.Kind; {
	case k.Listable && k.Appliable:
		return string(f.flavour) + "ClientWithListAndApply"
	case k.Listable:
		return string(f.flavour) + "ClientWithList"
	case k.Appliable:
		return string(f.flavour) + "ClientWithApply"
	}
	return string(f.flavour) + "Client"
}

// Generic returns that client's type, or with the prefix New its constructor.
func (f KindFile) Generic(prefix string) *jen.Statement {
	k := f.Kind
	arguments := []jen.Code{f.Pointer(f.Self())}
	if k.Listable {
		arguments = append(arguments, f.Pointer(ListOf(f.Self())))
	}
	if k.Appliable {
		configuration := model.TypeName{Package: k.GroupVersion.Apply.Path, Name: k.Name + "ApplyConfiguration"}
		arguments = append(arguments, f.Pointer(configuration))
	}
	return f.Ref(gocode.Gentype, prefix+f.genericName()).Types(arguments...)
}

// Constructors returns the functions by which gentype makes objects and lists.
func (f KindFile) Constructors() []jen.Code {
	names := []model.TypeName{f.Self()}
	if f.Kind.Listable {
		names = append(names, ListOf(f.Self()))
	}
	var functions []jen.Code
	for _, name := range names {
		functions = append(functions, jen.Func().Params().Add(f.Pointer(name)).Block(jen.Return(f.New(name))))
	}
	return functions
}
