// Package merge holds the schema by which the server merges applied objects,
// derived from the same CRDs.
package merge

import (
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"sigs.k8s.io/structured-merge-diff/v6/typed"
)

// Schema is the merge schema of a clientset's kinds.
type Schema struct {
	// TypeNames gives each kind's name in YAML.
	TypeNames map[schema.GroupVersionKind]string
	YAML      string

	once   sync.Once
	parser *typed.Parser
}

// Parser parses the schema on first use, so that programs that never extract
// do not pay for it.
func (s *Schema) Parser() *typed.Parser {
	s.once.Do(func() {
		var err error
		if s.parser, err = typed.NewParser(typed.YAMLObject(s.YAML)); err != nil {
			panic(fmt.Sprintf("the generated merge schema does not parse; run crdsmith generate again: %v", err))
		}
	})
	return s.parser
}

// TypeConverter returns a converter for the kinds. It asks scheme for the kind
// of objects that do not state theirs.
func (s *Schema) TypeConverter(scheme *runtime.Scheme) managedfields.TypeConverter {
	return converter{s, scheme}
}

type converter struct {
	*Schema
	scheme *runtime.Scheme
}

func (c converter) ObjectToTyped(obj runtime.Object, opts ...typed.ValidationOptions) (*typed.TypedValue, error) {
	kind := obj.GetObjectKind().GroupVersionKind()
	if kind.Empty() && c.scheme != nil {
		if kinds, _, err := c.scheme.ObjectKinds(obj); err == nil {
			kind = kinds[0]
		}
	}
	name, known := c.TypeNames[kind]
	if !known {
		return nil, runtime.NewNotRegisteredErrForKind("merge schema", kind)
	}
	if content, ok := obj.(*unstructured.Unstructured); ok {
		return c.Parser().Type(name).FromUnstructured(content.Object, opts...)
	}
	return c.Parser().Type(name).FromStructured(obj, opts...)
}

func (converter) TypedToObject(value *typed.TypedValue) (runtime.Object, error) {
	content, ok := value.AsValue().Unstructured().(map[string]any)
	if !ok {
		return nil, fmt.Errorf("the merged value is a %T and not an object", value.AsValue().Unstructured())
	}
	return &unstructured.Unstructured{Object: content}, nil
}
