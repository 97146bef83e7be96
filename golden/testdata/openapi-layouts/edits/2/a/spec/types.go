package spec
import "example.com/dep"
type A struct{ dep.D }
type B struct{}
func (B) OpenAPIModelName() string { return "b" }
