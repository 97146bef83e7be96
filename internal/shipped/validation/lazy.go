package validation

import (
	"context"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

// Lazy is a Validator that is compiled at its first use, since a test needs few of a
// project's kinds and CEL compiles slowly.
type Lazy struct {
	// YAML is a Definition.
	YAML string

	once      sync.Once
	validator *Validator
	err       error
}

func (l *Lazy) compile(kind schema.GroupVersionKind) error {
	l.once.Do(func() {
		var definition Definition
		if l.err = yaml.Unmarshal([]byte(l.YAML), &definition); l.err == nil {
			l.validator, l.err = New(kind, &definition)
		}
	})
	if l.err != nil {
		return fmt.Errorf("no server would take the CRD of %s: %w", kind.Kind, l.err)
	}
	return nil
}

// ValidateCreate returns the server's error for a new object, or nil.
func (l *Lazy) ValidateCreate(obj *unstructured.Unstructured) error {
	if err := l.compile(obj.GroupVersionKind()); err != nil {
		return err
	}
	return l.validator.Create(context.Background(), obj.DeepCopy())
}

// ValidateUpdate returns the server's error for a change, or nil.
func (l *Lazy) ValidateUpdate(obj, old *unstructured.Unstructured, subresource string) error {
	if err := l.compile(old.GroupVersionKind()); err != nil {
		return err
	}
	return l.validator.Update(context.Background(), obj.DeepCopy(), old.DeepCopy(), subresource)
}
