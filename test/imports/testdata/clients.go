package main

import (
	"k8s.io/client-go/testing"

	"example.com/demo/pkg/client/applyconfiguration"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

func init() {
	builderOf = applyconfiguration.ForKind
	newFake = func() *testing.Fake { return &fake.NewStrictClientset().Fake }
}
