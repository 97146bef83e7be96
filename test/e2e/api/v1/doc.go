// Package v1 has the kinds that the tests run on, written with crdsmith's own markers.
//
// +groupName=demo.example.com
package v1

//go:generate go tool crdsmith generate
