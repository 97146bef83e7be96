package shared

// Range has two bounds.
type Range[T any] struct {
	// Min is the lowest.
	// +optional
	Min *T `json:"min,omitempty"`
	// +optional
	Max *T `json:"max,omitempty"`
}

// +listType=atomic
type List[T any] []T
