package v1

type Range[T any] struct{ Min *T }

type Port struct{ Number int32 }

type Spec struct {
	Ports  Range[Port]
	Nested []Range[Range[Port]]
}
