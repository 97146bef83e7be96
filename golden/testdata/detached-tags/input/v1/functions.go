package v1

import (
	"k8s.io/apimachinery/pkg/conversion"

	v2 "example.com/demo/v2"
)

// +k8s:defaulter-gen=covers

// SetDefaults_Spec does not cover the defaults inside.
func SetDefaults_Spec(*Spec) {}

// +k8s:conversion-fn=drop

// Convert_v1_Spec_To_v2_Spec is called.
func Convert_v1_Spec_To_v2_Spec(in *Spec, out *v2.Spec, s conversion.Scope) error {
	return autoConvert_v1_Spec_To_v2_Spec(in, out, s)
}
