// Package v1alpha1 is the earlier version of the fixtures.
//
// +groupName=demo.example.com
package v1alpha1
