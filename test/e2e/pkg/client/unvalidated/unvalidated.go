// Package unvalidated lets the tests see the strict fakes as they are without
// the validation generator. It is written by hand, and is here to reach the internal folder.
package unvalidated

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/internal/fakeutil"
)

// New calls the constructor of a fake with validation off. No other may run meanwhile.
func New[T any](constructor func() T) T {
	generated := fakeutil.ValidatorOf
	defer func() { fakeutil.ValidatorOf = generated }()
	fakeutil.ValidatorOf = func(schema.GroupVersionKind) fakeutil.Validator { return nil }
	return constructor()
}
