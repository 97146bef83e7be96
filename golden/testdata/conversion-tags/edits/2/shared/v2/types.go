// +k8s:conversion-gen=example.com/demo/shared
package v2
import "k8s.io/apimachinery/pkg/runtime"
var localSchemeBuilder = new(runtime.SchemeBuilder)
type Range struct { Max, Min int }
