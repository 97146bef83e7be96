// Package v1 is a small operator API, written with crdsmith's own markers.
//
// +groupName=demo.example.com
package v1

//go:generate go tool crdsmith generate
