package workloads

import "k8s.io/apimachinery/pkg/runtime"

var (
	SchemeBuilder      runtime.SchemeBuilder
	localSchemeBuilder = &SchemeBuilder
)
