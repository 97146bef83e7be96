// +k8s:defaulter-gen=Spec
// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.demo.v1
package v1

import "k8s.io/apimachinery/pkg/runtime"

var localSchemeBuilder = &runtime.SchemeBuilder{}

// In doc.go, a package's tag counts in any comment.
// +k8s:conversion-gen=example.com/demo/v2

type InDocFile struct{ Name string }
