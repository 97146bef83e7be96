// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.shop.v1

// Package v1 has a case of each thing that openapi-gen reads.
package v1
