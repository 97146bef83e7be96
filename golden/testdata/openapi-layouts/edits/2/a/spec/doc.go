// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.spec

// Package spec is named so.
package spec
