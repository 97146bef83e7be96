package shapes

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"example.com/demo/box"
)

type Leaf struct{ Notes []string }

type Sets struct {
	Hosts   sets.Set[string]
	Pointer *sets.Set[int]
	List    []sets.Set[string]
	ByName  map[string]sets.Set[string]
}

type Arguments struct {
	Value     box.Box[int]
	Pointer   box.Box[*int]
	Slice     box.Box[[]Leaf]
	Map       box.Box[map[string]*Leaf]
	Imported  box.Box[corev1.Toleration]
	Unmarked  box.Box[box.Plain]
	Time      box.Box[[2]time.Time]
	Nested    box.Box[box.Box[box.List[*string]]]
	Two       box.Pair[string, sets.Set[string]]
	Anonymous box.Box[struct{ Sizes []int }]
	Private   box.Box[secret]
}

type secret struct{ Bytes []byte }

type Containers struct {
	box.Box[[]string]

	Pointer *box.Box[[]int]
	Slice   []box.Box[*Leaf]
	Array   [2]box.List[Leaf]
	Map     map[string]box.Pair[int, *int]
	Index   box.Index[*box.Index[[]int]]
	Ref     box.Ref[Leaf]
	Stamped box.Stamped[[]int]
	Sealed  []*box.Sealed[int]
	Scalars []box.Box[int]
}

type stack[T any] struct {
	Items []T
	top   *T
}

type Ping[T any] struct{ Pongs []Pong[T] }

type Pong[T any] struct {
	Ping  *Ping[T]
	Value T
}

type Chain[T any] []Chain[T]

type Local struct {
	Stack stack[[]int]
	Tree  box.Tree[*Leaf]
	Trees []box.Tree[box.Tree[[]int]]
	Ping  Ping[*int]
	Chain Chain[int]
	Self  box.List[Local]
}

type (
	HostSet     = sets.Set[string]
	IntBox      = box.Box[int]
	LeafBox     = box.Box[*Leaf]
	Many[T any] = []T
)

type Aliases struct {
	Int    IntBox
	Leaf   LeafBox
	Leaves map[string]LeafBox
	Many   Many[*Leaf]
}

type GenericAlias struct{ Many Many[int] }

type AliasOfScalars struct{ Int IntBox }

// controller-gen copies the types from here on, so they keep its text.

type Simple struct {
	Hosts  HostSet
	Lists  []HostSet
	Value  box.Box[int]
	Sealed box.Sealed[int]
}

type DefinedSet sets.Set[string]

type DefinedBox box.Box[[]Leaf]
