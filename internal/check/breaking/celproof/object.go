package celproof

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/cel-go/common/types"
	servercel "k8s.io/apiserver/pkg/cel"
)

// location is a part of the object that is set.
type location struct {
	name string
	// path names its schema, which all items of a list share.
	path string
	// old is nil where the old schema kept a value without describing it.
	old, current *props
	// keepsUnknown says that the old schema did not prune there.
	keepsUnknown bool
	isResource   bool
	isElement    bool
	// dropsStatus says that this is the root, and that there is a status subresource.
	dropsStatus bool
	// previous returns the same part of the stored object, or nil if that has none.
	// It is nil for the stored object's own parts.
	previous func() *location
}

// isDefaultedLate reports whether this is a stored root that may have got its status only when it was
// read, and so has not passed the root's rules as it is.
func (at *location) isDefaultedLate() bool {
	status := below(at.old, "status")
	return at.dropsStatus && at.previous == nil && status != nil && status.Default != nil
}

func (at *location) child(name, step string) *location {
	child := &location{name: name, path: fmt.Sprintf("%s.%q", at.path, step), isElement: step == Element}
	child.old, child.current = below(at.old, step), below(at.current, step)
	if child.old == nil {
		return child
	}
	inherits := at.keepsUnknown && at.old.Type == "array" || at.isResource && step == "metadata"
	child.keepsUnknown = inherits || keepsUnknown(child.old)
	child.isResource = child.old.XEmbeddedResource
	return child
}

// descend returns the node's location in a request. It returns false if this world's request does not have the node.
func (w *world) descend(n Node) (*location, bool) {
	root := func(name string) *location {
		at := &location{name: name, old: n.OldRoot, current: n.CurrentRoot, isResource: true, dropsStatus: n.HasStatus}
		at.keepsUnknown = keepsUnknown(n.OldRoot)
		return at
	}
	at := root("request")
	at.previous = w.perhaps(root("stored"))
	for _, step := range n.Steps {
		parent, isSymbol := w.read(at).(*symbol)
		switch {
		case !isSymbol:
			return nil, false // null
		case at.old == nil:
			at = w.element(at, step) // as unknown as its parent
		case step != Element:
			at = w.field(at, step)
		case parent.sort == mapSort:
			at = w.element(at, w.addItem(parent, "here").String())
		default:
			w.addItem(parent, "here")
			at = w.element(at, w.shorten("here"))
		}
		if at == nil {
			return nil, false
		}
	}
	return at, true
}

func (w *world) perhaps(at *location) func() *location {
	return func() *location {
		if w.decide("presence of " + at.name) {
			return at
		}
		return nil
	}
}

var resourceFields = []string{"apiVersion", "kind", "metadata"}

// field returns the location of a field, or nil if the field is not set. To CEL, a null field is not set.
func (w *world) field(parent *location, name string) *location {
	at := parent.child(fmt.Sprintf("%s.%q", parent.name, name), name)
	if parent.previous != nil {
		at.previous = func() *location {
			if previous := parent.previous(); previous != nil && !isNull(w.read(previous)) {
				return w.field(previous, name)
			}
			return nil
		}
	}
	isKept := parent.keepsUnknown || parent.isResource && slices.Contains(resourceFields, name)
	isDropped := parent.dropsStatus && name == "status"
	switch {
	case at.old != nil:
		isGuaranteed := slices.Contains(parent.old.Required, name) || at.old.Default != nil && !isDropped
		if isGuaranteed && !at.old.Nullable {
			return at
		}
	case isKept:
	case at.current == nil || decoded(at.current.Default) == nil:
		return nil
	default:
		at.old = onlyAllowing(decoded(at.current.Default), *at.current)
		if !isDropped {
			return at
		}
	}
	return w.perhaps(at)()
}

// element returns the item of a list or map that has a label in this world.
func (w *world) element(parent *location, label string) *location {
	at := parent.child(fmt.Sprintf("%s[%s]", parent.name, label), Element)
	if parent.previous != nil {
		at.previous = w.perhaps(parent.child("stored "+at.name, Element))
	}
	return at
}

// read returns the value at a location. For a boolean or an enum, each allowed value gets a world of its own.
func (w *world) read(at *location) value {
	if at.old == nil {
		return unknown(at.name)
	}
	if !w.isRead[at.name] {
		w.isRead[at.name] = true
		w.validated = append(w.validated, at)
	}
	if at.isElement && at.old.Nullable && w.decide("null at "+at.name) {
		return literal(types.NullValue)
	}
	if values := allowedValues(at.old); len(values) > 0 {
		return values[w.choose("value of "+at.name, len(values))]
	}
	if text, isSettled := w.texts[at.name]; isSettled {
		return text
	}
	return &symbol{name: at.name, sort: sortIn(at.old), span: spanIn(at.old), at: at}
}

// lookUp returns a field of an object or an entry of a map, or nil if it is not set.
// It is not decisive for any other operand.
func (w *world) lookUp(operand value, name string, in scope) (found *location, isDecisive bool) {
	switch parent, _ := operand.(*symbol); sortOf(operand) {
	case mapSort:
		return w.entry(parent, literal(types.String(name))), true
	case objectSort:
		unescaped, isValid := servercel.Unescape(name)
		if !isValid {
			return nil, false
		}
		old, current := below(parent.at.old, unescaped), below(parent.at.current, unescaped)
		w.readsChangedField = w.readsChangedField || in.isNew && old != nil && !looksTheSame(old, current)
		return w.field(parent.at, unescaped), true
	}
	return nil, false
}

// entry returns nil for a key that a map does not have.
func (w *world) entry(parent *symbol, key value) *location {
	at := w.element(parent.at, key.String())
	if known, isSymbol := key.(*symbol); isSymbol && known.keyOf == parent.name {
		return at
	}
	return w.perhaps(at)()
}

// looksTheSame reports whether CEL gets the same value from one request under both schemas.
func looksTheSame(old, current *props) bool {
	if old == nil || current == nil {
		return old == current
	}
	isSameType := old.Type == current.Type && typedFormat(old) == typedFormat(current)
	isSameDefault := reflect.DeepEqual(decoded(old.Default), decoded(current.Default))
	// A null is defaulted only where it is not allowed.
	treatsNullAlike := old.Nullable == current.Nullable || cmp.Or(old.Default, current.Default) == nil
	return isSameType && isSameDefault && treatsNullAlike && looksTheSame(below(old, Element), below(current, Element))
}

// hasChangedField reports whether any field of the old schema, at any depth, looks different now.
func hasChangedField(old, current *props) bool {
	if old == nil {
		return false
	}
	for name := range old.Properties {
		before, after := below(old, name), below(current, name)
		if !looksTheSame(before, after) || hasChangedField(before, after) {
			return true
		}
	}
	return hasChangedField(below(old, Element), below(current, Element))
}
