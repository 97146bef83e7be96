// Package subtree lets a stage do its work once for each struct, and not at each use.
//
// A CRD repeats a type wherever it is used, so most of a large one is copies. In the
// model, the uses that no marker has changed share one map of properties. Such a map is
// never written to, and so its identity stands for all that is below it.
package subtree

import (
	"reflect"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// Properties are the fields of a struct.
type Properties = map[string]apiextensionsv1.JSONSchemaProps

// Memo holds one result for each map of properties. It is safe for concurrent use.
type Memo[T any] struct{ results sync.Map }

// Of returns the result for a map, from compute if there is none yet.
func (m *Memo[T]) Of(properties Properties, compute func(Properties) T) T {
	// As a key, the pointer keeps the map alive, so no other map gets its address.
	identity := reflect.ValueOf(properties).UnsafePointer()
	result, isKnown := m.results.Load(identity)
	if !isKnown {
		result, _ = m.results.LoadOrStore(identity, compute(properties))
	}
	return result.(T)
}
