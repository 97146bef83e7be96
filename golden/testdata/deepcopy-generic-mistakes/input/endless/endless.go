package endless

type Growing[T any] struct {
	Left  *Growing[[]T]
	Right *Growing[*T]
}

// +k8s:deepcopy-gen=true
type Holder struct{ Growing Growing[int] }
