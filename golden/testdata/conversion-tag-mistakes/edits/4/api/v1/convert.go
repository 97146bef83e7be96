package v1
import "k8s.io/apimachinery/pkg/conversion"
func Convert_A_To_B(*A, *string, conversion.Scope) error { return nil }
