package importer

import (
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// A server checks an object when it is written, and not when it is read. So an object can lack a required field, if it was
// written through another version of the CRD or under an earlier release. A plain Go field would read as zero then, and a
// program that sets it to zero would change nothing. Such a field is treated like an optional one.

// mayBeMissing reports whether a stored object is known to be able to lack a field, even if the field is required.
func (s *shape) mayBeMissing() bool {
	before := s.parent.fieldBefore(s.name)
	isNew := s.parent.before != nil && before.goName == ""
	return s.mayBeLeftOut() || s.isOptionalElsewhere || isNew || before.isPointer
}

// counterparts are the schemas that the other versions of a CRD have at one place.
type counterparts struct {
	nodes []*props
	// hasWebhook says that a conversion webhook answers for the fields that another version does not name.
	hasWebhook bool
}

// counterparts returns the roots of the other versions.
func (k *kind) counterparts() counterparts {
	conversion := k.crd.Spec.Conversion
	found := counterparts{hasWebhook: conversion != nil && conversion.Strategy == apiextensionsv1.WebhookConverter}
	for _, v := range k.crd.Spec.Versions {
		if v.Name != k.version.Name {
			found.nodes = append(found.nodes, unpack(v))
		}
	}
	return found
}

// ofField returns the counterparts of a field.
func (c counterparts) ofField(name string) counterparts {
	return c.below(func(node *props) *props {
		if field, isNamed := node.Properties[name]; isNamed {
			return &field
		}
		return elementOf(node) // That version may have a map here.
	})
}

// ofElement returns the counterparts of a list's items or a map's values.
func (c counterparts) ofElement() counterparts { return c.below(elementOf) }

func (c counterparts) below(childOf func(*props) *props) counterparts {
	found := counterparts{hasWebhook: c.hasWebhook}
	for _, node := range c.nodes {
		if child := childOf(node); child != nil {
			found.nodes = append(found.nodes, child)
		} else if preservesUnknown(node) {
			// That version stores anything from here on.
			found.nodes = append(found.nodes, &props{XPreserveUnknownFields: new(true)})
		}
	}
	return found
}

// canLack reports whether another version can store the struct without one of its fields.
func (c counterparts) canLack(name string) bool {
	return slices.ContainsFunc(c.nodes, func(node *props) bool {
		field, isNamed := node.Properties[name]
		return (isNamed || !c.hasWebhook) && field.Default == nil && !slices.Contains(node.Required, name)
	})
}
