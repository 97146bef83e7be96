// Package box has generic types, and no markers.
package box

import "time"

type Box[T any] struct{ Value T }

type Pair[K comparable, V any] struct {
	Key    K
	Values []V
}

type List[T any] []T

type Index[V any] map[string]V

type Ref[T any] *T

// Stamped has private fields, which assignment copies.
type Stamped[T any] struct {
	Value T
	count int
	at    time.Time
}

type Tree[T any] struct {
	Value    T
	Children []Tree[T]
	Named    map[string]*Tree[T]
}

// Sealed copies itself.
type Sealed[T any] struct{ items []T }

func (in *Sealed[T]) DeepCopyInto(out *Sealed[T]) { out.items = append(in.items[:0:0], in.items...) }

// Plain gets its methods because it is a type argument elsewhere.
type Plain struct{ Tags []string }
