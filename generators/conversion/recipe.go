package conversion

import (
	"go/types"
)

// method is how one value is converted.
type method int

const (
	byAssignment method = iota
	byCast
	// byReinterpreting is for two types with the same fields, by name and in memory.
	byReinterpreting
	byFunction
	// The rest apply an inner recipe.
	byPointee
	byItem
	byEntry
	fromPointer
	toPointer
)

// recipe converts a value of one type to another.
type recipe struct {
	method   method
	from, to types.Type
	function *function
	inner    *recipe
	// zeroIsUnset makes toPointer give nil for a zero value.
	zeroIsUnset bool
}

// gap is two types that nothing converts.
type gap struct{ from, to types.Type }

// planner returns a recipe, or else the innermost pair of types that has none.
type planner func(from, to types.Type) (*recipe, *gap)

// recursively turns step into a planner. step gets that planner as its last argument, and calls it for the
// elements of a pointer, list or map. A list or map that holds itself is a gap, since only a function can convert
// it.
func recursively(step func(from, to types.Type, inside planner) (*recipe, *gap)) planner {
	isOpen := map[gap]bool{}
	var plan planner
	plan = func(from, to types.Type) (*recipe, *gap) {
		pair := gap{from, to}
		if isOpen[pair] {
			return nil, &pair
		}
		isOpen[pair] = true
		defer delete(isOpen, pair)
		return step(from, to, plan)
	}
	return plan
}

// around returns a recipe that applies the method m to the recipe from innerFrom to innerTo.
func around(m method, from, to, innerFrom, innerTo types.Type, plan planner) (*recipe, *gap) {
	inner, missing := plan(innerFrom, innerTo)
	if missing != nil {
		return nil, missing
	}
	return &recipe{method: m, from: from, to: to, inner: inner}, nil
}

// planContainer plans the conversion between two pointers, lists or maps. Any other pair of types is returned as the gap.
func planContainer(from, to types.Type, plan planner) (*recipe, *gap) {
	switch in := from.Underlying().(type) {
	case *types.Pointer:
		if out, isAlike := to.Underlying().(*types.Pointer); isAlike {
			return around(byPointee, from, to, in.Elem(), out.Elem(), plan)
		}
	case *types.Slice:
		if out, isAlike := to.Underlying().(*types.Slice); isAlike {
			return around(byItem, from, to, in.Elem(), out.Elem(), plan)
		}
	case *types.Map:
		// Keys of another type could collide.
		if out, isAlike := to.Underlying().(*types.Map); isAlike && haveSameShape(in.Key(), out.Key()) {
			return around(byEntry, from, to, in.Elem(), out.Elem(), plan)
		}
	}
	return nil, &gap{from, to}
}
