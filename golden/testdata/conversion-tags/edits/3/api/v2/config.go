// +k8s:conversion-gen=example.com/demo/api/v1
package v2
import shared "example.com/demo/shared/v2"
var localSchemeBuilder = &SchemeBuilder
// +k8s:deepcopy-gen=false
type Config struct { Range shared.Range }
