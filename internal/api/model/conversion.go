package model

import (
	"fmt"
	"go/types"
	"path"
	"strings"
)

// ConversionName returns conversion-gen's name for the function between two types.
func ConversionName(from, to types.Type) string {
	return "Convert_" + nameInFunction(from) + "_To_" + nameInFunction(to)
}

var folderInFunction = strings.NewReplacer("-", "_", ".", "")

func nameInFunction(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if t.Obj().Pkg() == nil {
			return t.Obj().Name()
		}
		name := folderInFunction.Replace(path.Base(t.Obj().Pkg().Path())) + "_" + t.Obj().Name()
		for argument := range t.TypeArgs().Types() {
			name += "_" + nameInFunction(argument)
		}
		return name
	case *types.Basic:
		if t.Kind() == types.Byte {
			return "byte"
		}
		return types.Typ[t.Kind()].Name()
	case *types.Pointer:
		return "Pointer_" + nameInFunction(t.Elem())
	case *types.Slice:
		return "Slice_" + nameInFunction(t.Elem())
	case *types.Array:
		return fmt.Sprintf("Array_%d_%s", t.Len(), nameInFunction(t.Elem()))
	case *types.Map:
		return "Map_" + nameInFunction(t.Key()) + "_To_" + nameInFunction(t.Elem())
	case *types.Struct:
		name := "Struct"
		for field := range t.Fields() {
			name += "_" + nameInFunction(field.Type())
		}
		return name
	}
	return "Interface"
}
