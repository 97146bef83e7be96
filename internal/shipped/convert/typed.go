package convert

import (
	"errors"

	"k8s.io/apimachinery/pkg/conversion"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Object is a pointer to a kind's Go type.
type Object[T any] interface {
	*T
	GetObjectKind() schema.ObjectKind
}

// Way is one direction between the Go types of two versions.
type Way[In, Out any, OutPointer Object[Out]] struct {
	// CRD is the name of the kind's CRD, and From and To are versions.
	CRD, From, To string
}

// Convert fills out, but for its TypeMeta. If a hand-written function refuses a value, that
// value is kept in an annotation, out is filled all the same, and the function's error is returned.
func (w Way[In, Out, OutPointer]) Convert(in *In, out *Out, scope conversion.Scope) error {
	refusals, err := w.convert(in, out, scope)
	return errors.Join(append(refusals, err)...)
}

// Serve is Convert for a webhook, where a function's error would stop every List.
func (w Way[In, Out, OutPointer]) Serve(in *In, out *Out) error {
	_, err := w.convert(in, out, nil)
	return err
}

func (w Way[In, Out, OutPointer]) convert(in *In, out *Out, scope conversion.Scope) (refusals []error, err error) {
	c, err := KindOf(w.CRD).begin(w.From, w.To, scope)
	if err != nil {
		return nil, err
	}
	var obj object
	if err := recode(in, &obj); err != nil {
		return nil, err
	}
	c.isTyped = true
	result := OutPointer(new(Out))
	if err := recode(c.run(withoutGoZeros(c.from, obj)), (*Out)(result)); err != nil {
		return nil, err
	}
	result.GetObjectKind().SetGroupVersionKind(OutPointer(out).GetObjectKind().GroupVersionKind())
	*out = *result
	return c.refusals, nil
}

// asCarried returns what is left of some content after its way through the version's Go type, if the
// conversion is between Go types. The annotations then make up for what Go adds and drops.
func (c *converter) asCarried(v *Version, content object) object {
	if !c.isTyped {
		return content
	}
	return contentOf(withoutGoZeros(v, v.inGo(edited(v.Root, content, withDefaultForZero).(object)).(object)))
}

func withoutGoZeros(v *Version, obj object) object {
	return edited(v.Root, withoutNulls(v.Root, obj), withoutSentZero).(object)
}

// withoutSentZero drops a zero that Go may have added, unless a version or a function can tell it from unset.
func withoutSentZero(f *Field, value any) any {
	if f == nil || !f.SendsZero || !isZero(value) {
		return value
	}
	for _, other := range f.slot.fields {
		if other.KeepsZero || other.Default != "" || other.hasFunction() {
			return value
		}
	}
	return unset
}

// withDefaultForZero fills a default that the server would not, because Go sends a zero for the unset field.
func withDefaultForZero(f *Field, value any) any {
	if f != nil && f.SendsZero && !isSet(value) {
		return decode(f.Default)
	}
	return value
}
