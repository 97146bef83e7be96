package celproof

import (
	"slices"
	"strconv"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
)

// collection is what a world knows of a list or map whose length it does not know.
type collection struct {
	// items holds the items that have been singled out. For a map, they are its keys.
	items []value
	// laws holds what is true of every item.
	laws []func(item value) bool
}

// maxItems ends the chain in which a law about one item singles out the next.
const maxItems = 4

func (w *world) collectionOf(s *symbol) *collection {
	if w.collections[s.name] == nil {
		w.collections[s.name] = &collection{}
	}
	return w.collections[s.name]
}

// addItem singles out an item, which may be the same as one with another label.
func (w *world) addItem(s *symbol, label string) value {
	w.require(!w.isAtMost(sizeOf(s), 0))
	label = w.shorten(label)
	var item value = &symbol{name: s.name + " key " + label, sort: stringSort, span: anySize, keyOf: s.name}
	if s.sort == listSort {
		item = w.read(w.element(s.at, label))
	}
	c := w.collectionOf(s)
	isKnown := slices.ContainsFunc(c.items, func(other value) bool { return other.String() == item.String() })
	if !isKnown && len(c.items) < maxItems {
		c.items = append(c.items, item)
		for _, law := range c.laws {
			w.require(law(item))
		}
	}
	return item
}

// shorten keeps names from doubling with each loop inside a loop, whose label has the outer item in it.
func (w *world) shorten(label string) string {
	if !slices.Contains(w.labels, label) {
		w.labels = append(w.labels, label)
	}
	return "#" + strconv.Itoa(slices.Index(w.labels, label))
}

// exception asks whether a list or map has an item for which test does not give the usual result. For self.all(x, x >
// 0), the usual result is true. If the world has such an item, exception returns that item's result. If not, it
// returns nil, and the usual result becomes a law of the collection. Of several such items, the caller may take any
// one to be the chosen item.
func (w *world) exception(s *symbol, label string, usual value, test func(item value) value) value {
	if w.decide("exception to " + label) {
		result := w.truth(test(w.addItem(s, label)))
		w.require(result != usual)
		return result
	}
	law := func(item value) bool { return w.truth(test(item)) == usual }
	c := w.collectionOf(s)
	c.laws = append(c.laws, law)
	for _, item := range c.items {
		w.require(law(item))
	}
	return nil
}

func isCollection(v value) bool { return sortOf(v) == listSort || sortOf(v) == mapSort }

func (w *world) evalMacro(expr ast.Expr, in scope) value {
	call := expr.AsCall()
	macro := call.FunctionName()
	understood := []string{operators.All, operators.Exists, operators.ExistsOne, operators.Filter}
	if !slices.Contains(understood, macro) || len(call.Args()) != 2 {
		return w.opaqueExpr(expr, in)
	}
	test := func(item value) value { return w.eval(call.Args()[1], in.with(call.Args()[0].AsIdent(), item)) }
	switch target := w.eval(call.Target(), in).(type) {
	case failure:
		return target
	case list:
		return w.loopOverList(macro, target, test)
	case *symbol:
		if isCollection(target) {
			return w.loopOverSymbol(macro, target, in.nameOf(expr, 0), test)
		}
	}
	return w.opaqueExpr(expr, in)
}

func (w *world) loopOverList(macro string, items list, test func(item value) value) value {
	if macro == operators.All || macro == operators.Exists {
		return w.combine(boolOf(macro == operators.Exists), len(items), func(i int) value { return test(items[i]) })
	}
	passing := list{}
	for _, item := range items {
		switch w.truth(test(item)) {
		case yes:
			passing = append(passing, item)
		case failure{}:
			return failure{}
		}
	}
	if macro == operators.ExistsOne {
		return boolOf(len(passing) == 1)
	}
	return passing
}

// loopOverSymbol runs a macro on a list or map of unknown length. It takes the exception to be the item that decides
// the result. For all and exists, that is an item whose test does not fail, if there is one. For exists_one and
// filter, it is an item whose test fails, if there is one.
func (w *world) loopOverSymbol(macro string, s *symbol, name string, test func(item value) value) value {
	usual := boolOf(macro == operators.All)
	result := w.exception(s, name, usual, test)
	switch {
	case result == nil && macro == operators.Filter:
		return list{}
	case result == nil:
		return usual
	case isFailure(result) || macro == operators.All || macro == operators.Exists:
		return result
	case macro == operators.ExistsOne:
		return boolOf(w.decide(name))
	}
	passing := &location{name: name, path: name}
	return &symbol{name: name, sort: listSort, span: span{1, s.span.most}, at: passing}
}

// contains returns nil where it does not understand the operator in.
func (w *world) contains(container, wanted value) value {
	if sortOf(wanted) == anySort {
		return nil
	}
	isWanted := func(item value) value { return w.equal(wanted, item) }
	switch container := container.(type) {
	case list:
		isComparable := func(item value) bool { return sortOf(item) == sortOf(wanted) }
		if len(slices.DeleteFunc(slices.Clone(container), isComparable)) == 0 {
			return w.loopOverList(operators.Exists, container, isWanted)
		}
	case *symbol:
		if container.sort == mapSort {
			return boolOf(w.entry(container, wanted) != nil)
		}
		if container.sort != listSort {
			break
		}
		items := below(container.at.old, Element)
		if items != nil && !items.Nullable && sortIn(items) == sortOf(wanted) {
			return w.loopOverSymbol(operators.Exists, container, callName(operators.In, wanted, container), isWanted)
		}
	}
	return nil
}

// index returns nil where it does not understand the brackets.
func (w *world) index(container, key value) value {
	s, _ := container.(*symbol)
	position, isNumber := constantAs[types.Int](key)
	switch {
	case sortOf(container) == mapSort && sortOf(key) == stringSort:
		if at := w.entry(s, key); at != nil {
			return w.read(at)
		}
		return failure{}
	case sortOf(container) == listSort && isNumber:
		if position < 0 || w.isAtMost(sizeOf(s), int64(position)) {
			return failure{}
		}
		return w.addItem(s, key.String())
	}
	return nil
}
