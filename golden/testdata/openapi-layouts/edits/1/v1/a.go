package v1
type A struct{}
