// Package v1alpha1 is the earlier version of the example's API.
//
// +groupName=demo.example.com
package v1alpha1
