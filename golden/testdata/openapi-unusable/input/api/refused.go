package api

import "example.com/dep"

type UnknownListType struct {
	// +listType=sets
	Value []string `json:"value"`
}

type SpelledOut struct {
	// +k8s:openapi-gen=x-kubernetes-list-type:Set
	Value []string `json:"value"`
}

type ListTypeTwice struct {
	// +listType=set
	// +listType=set
	Value []string `json:"value"`
}

type NoKey struct {
	// +listType=map
	Value *Ports `json:"value"`
}

type UnknownStrategy struct {
	// +patchStrategy=replace
	Value []Port `json:"value" patchStrategy:"replace"`
}

type UnknownMapType struct {
	// +mapType=separable
	Value map[string]string `json:"value"`
}

type UnknownStructType struct {
	// +structType=Atomic
	Value Port `json:"value"`
}

// +structType=whole
type UnknownOnType struct{}

type FromDependency struct {
	Value dep.Broken `json:"value"`
}
