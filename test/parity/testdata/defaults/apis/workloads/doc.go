// +k8s:defaulter-gen=TypeMeta
// +k8s:defaulter-gen-input=k8s.io/api/apps/v1

// Package workloads has the functions for another package's types.
package workloads
