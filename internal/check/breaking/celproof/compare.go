package celproof

import (
	"cmp"
	"regexp"

	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
)

func (w *world) equal(left, right value) value {
	left, right = w.settled(left), w.settled(right)
	if _, isConstant := left.(constant); isConstant {
		left, right = right, left
	}
	leftConstant, areConstants := left.(constant)
	rightConstant, _ := right.(constant)
	leftOptional, isLeftOptional := left.(optional)
	rightOptional, isRightOptional := right.(optional)
	leftSymbol, _ := left.(*symbol)
	rightSymbol, _ := right.(*symbol)
	number, isNumber := constantAs[types.Int](right)
	text, isText := constantAs[types.String](right)

	switch {
	case areConstants:
		return boolOf(types.Equal(leftConstant.val, rightConstant.val) == types.True)
	case isLeftOptional && isRightOptional:
		if leftOptional.held == nil || rightOptional.held == nil {
			return boolOf(leftOptional.held == nil && rightOptional.held == nil)
		}
		return w.equal(leftOptional.held, rightOptional.held)
	case isNumber && sortOf(left) == integerSort:
		return boolOf(w.isAtMost(leftSymbol, int64(number)) && !w.isBelow(leftSymbol, int64(number)))
	case isText && sortOf(left) == stringSort:
		return boolOf(w.isText(leftSymbol, text))
	case areOrdered(left, right):
		return boolOf(w.order(leftSymbol, rightSymbol) == 0)
	case areVersionsOfOnePart(leftSymbol, rightSymbol):
		first, second := min(leftSymbol.name, rightSymbol.name), max(leftSymbol.name, rightSymbol.name)
		return boolOf(first == second || w.decide(first+" == "+second))
	}
	return w.opaque(callName(operators.Equals, left, right))
}

// settled returns a string's value if a comparison has given it one.
func (w *world) settled(v value) value {
	if text, isSettled := w.texts[v.String()]; isSettled {
		return text
	}
	return v
}

func (w *world) isText(s *symbol, text types.String) bool {
	isEmpty := w.isAtMost(sizeOf(s), 0)
	if isEmpty || text == "" {
		return isEmpty && text == ""
	}
	isEqual := w.matches(s, "^"+regexp.QuoteMeta(string(text))+"$")
	if isEqual {
		w.texts[s.name] = literal(text)
	}
	return isEqual
}

func areOrdered(left, right value) bool {
	return sortOf(left) == sortOf(right) && (sortOf(left) == integerSort || sortOf(left) == stringSort)
}

// areVersionsOfOnePart reports whether two values have the same schema node, as self.a and oldSelf.a do. Their
// comparison cannot fail, and gives the same result either way round. That is not true of all values: a set ignores
// the order of the list to its right.
func areVersionsOfOnePart(left, right *symbol) bool {
	return left != nil && right != nil && left.at != nil && right.at != nil && left.at.path == right.at.path
}

// order returns -1, 0 or 1, as cmp.Compare does.
func (w *world) order(left, right value) int {
	switch cmp.Compare(left.String(), right.String()) {
	case 0:
		return 0
	case 1:
		return -w.order(right, left)
	}
	return w.choose(callName("<order>", left, right), 3) - 1
}

func (w *world) less(left, right value, orEqual bool) value {
	if !areOrdered(left, right) {
		if orEqual {
			return w.opaque(callName(operators.LessEquals, left, right))
		}
		return w.opaque(callName(operators.Less, left, right))
	}
	leftSymbol, _ := left.(*symbol)
	if limit, isNumber := constantAs[types.Int](right); isNumber && leftSymbol != nil {
		if orEqual {
			return boolOf(w.isAtMost(leftSymbol, int64(limit)))
		}
		return boolOf(w.isBelow(leftSymbol, int64(limit)))
	}
	if _, isSymbol := right.(*symbol); isSymbol && leftSymbol == nil {
		return w.not(w.less(right, left, !orEqual))
	}
	order := w.order(left, right)
	return boolOf(order < 0 || order == 0 && orEqual)
}
