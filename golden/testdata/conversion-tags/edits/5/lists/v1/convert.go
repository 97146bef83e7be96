package v1
import ("k8s.io/apimachinery/pkg/conversion"; "k8s.io/apimachinery/pkg/runtime"; "example.com/demo/lists")
var localSchemeBuilder = new(runtime.SchemeBuilder)
func Convert_v1_Mode_To_lists_Mode(*Mode, *lists.Mode, conversion.Scope) error { return nil }
