// Package v1 is as much of a fork as lint needs to see a kind.
package v1

type TypeMeta struct{}

func (*TypeMeta) GetObjectKind() any { return nil }

type ObjectMeta struct{}

func (*ObjectMeta) GetResourceVersion() string { return "" }
