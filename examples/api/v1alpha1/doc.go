// Package v1alpha1 is the earlier version of the API. Its markers say where each field is in v1, and crdsmith writes
// the conversion. What only v1 can hold, such as the pool's UID, travels in an annotation.
//
// +groupName=seats.example.com
package v1alpha1
