package shared
type Size struct{}
type Unused struct{}
