package universe

import (
	"go/constant"
	"go/types"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Constant is a constant of a named type.
type Constant struct {
	*gengo.Type
	Place Place
}

// TextConstants returns the constants of a checked package whose type is a named string. A constant has no
// ConstValue if its value comes from a package that has not been type-checked.
func (u *Universe) TextConstants(p *load.Package) []Constant {
	var constants []Constant
	scope := p.Loaded.Types.Scope()
	for _, name := range scope.Names() {
		object, isConstant := scope.Lookup(name).(*types.Const)
		if !isConstant || !isNamedString(object.Type()) {
			continue
		}
		declaration := &gengo.Type{
			Name: gengo.Name{Package: p.Path, Name: name}, Kind: gengo.DeclarationOf,
			Underlying: u.Type(object.Type()), CommentLines: u.commentAbove(object.Pos()),
		}
		if object.Val().Kind() == constant.String {
			declaration.ConstValue = new(constant.StringVal(object.Val()))
		}
		constants = append(constants, Constant{declaration, u.placeOf(object)})
	}
	return constants
}

func isNamedString(t types.Type) bool {
	_, isNamed := types.Unalias(t).(*types.Named)
	return isNamed && t.Underlying() == types.Typ[types.String]
}
