// +k8s:conversion-gen=k8s.io/api/apps/v1
// +k8s:conversion-gen-external-types=k8s.io/api/apps/v1beta2

// Package workloads converts between types that others declare.
package workloads
