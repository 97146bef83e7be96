// Package v1 is the API for sharing out a limited number of seats, such as those of a software licence.
//
// +groupName=seats.example.com
package v1

//go:generate go tool crdsmith generate
