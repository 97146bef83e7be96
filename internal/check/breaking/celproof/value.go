package celproof

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
)

// value is what an expression gives in one world. Values that print the same are the same.
type value interface{ fmt.Stringer }

type (
	constant struct {
		val  ref.Val
		name string
	}
	// failure is CEL's error.
	failure struct{}
	// list is one whose length is known.
	list []value
	// optional holds nil if it is empty.
	optional struct{ held value }
	// symbol is a value that is known only by its name, and is no failure.
	symbol struct {
		name string
		sort sort
		// span holds the value of an integer, and the size of anything else.
		span span
		// at is set for a part of the object.
		at *location
		// keyOf names the map that has this key.
		keyOf string
	}
)

// sort is as much of a symbol's type as the proof uses.
type sort int

const (
	anySort sort = iota
	integerSort
	stringSort
	objectSort
	listSort
	mapSort
)

func (c constant) String() string { return c.name }
func (failure) String() string    { return "<failure>" }
func (l list) String() string     { return callName("<list>", l...) }
func (o optional) String() string { return fmt.Sprintf("<optional>(%v)", o.held) }
func (s *symbol) String() string  { return s.name }

func callName(function string, arguments ...value) string {
	names := make([]string, len(arguments))
	for i, argument := range arguments {
		names[i] = argument.String()
	}
	return function + "(" + strings.Join(names, ", ") + ")"
}

func unknown(name string) *symbol { return &symbol{name: name, span: anySize} }

func literal(val ref.Val) constant {
	switch val := val.(type) {
	case types.Int:
		return constant{val, strconv.FormatInt(int64(val), 10)}
	case types.String:
		return constant{val, strconv.Quote(string(val))}
	}
	return constant{val, fmt.Sprintf("<%s %#v>", val.Type().TypeName(), val.Value())}
}

var (
	yes value = literal(types.True)
	no  value = literal(types.False)
)

func boolOf(isTrue bool) value {
	if isTrue {
		return yes
	}
	return no
}

func integerOf(number int64) constant { return literal(types.Int(number)) }

// constantAs returns a constant of one of CEL's types.
func constantAs[T ref.Val](v value) (T, bool) {
	c, _ := v.(constant)
	val, isOfType := c.val.(T)
	return val, isOfType
}

func isNull(v value) bool {
	_, isNull := constantAs[types.Null](v)
	return isNull
}

func isFailure(v value) bool {
	_, fails := v.(failure)
	return fails
}

func sortOf(v value) sort {
	switch v := v.(type) {
	case *symbol:
		return v.sort
	case constant:
		switch v.val.(type) {
		case types.Int:
			return integerSort
		case types.String:
			return stringSort
		}
	}
	return anySort
}

// truth returns yes, no or a failure.
func (w *world) truth(v value) value {
	if _, isBool := constantAs[types.Bool](v); isBool {
		return v
	}
	if s, isSymbol := v.(*symbol); isSymbol && s.sort == anySort {
		return []value{no, yes, failure{}}[w.choose("truth of "+s.name, 3)]
	}
	return failure{}
}

func (w *world) not(v value) value {
	truth := w.truth(v)
	if isFailure(truth) {
		return truth
	}
	return boolOf(truth == no)
}

// opaque returns the result of something that the proof does not understand.
func (w *world) opaque(name string) value {
	if w.decide("failure of " + name) {
		return failure{}
	}
	return unknown(name)
}
