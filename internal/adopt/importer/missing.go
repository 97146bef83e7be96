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
	return s.mayBeLeftOut() || s.isOptionalElsewhere || s.wasOptional
}

// counterparts are what the other versions of a CRD, and the last import, have at one place.
type counterparts struct {
	nodes   []*props
	earlier []earlierStruct
	// hasWebhook says that a conversion webhook answers for the fields that another version does not name.
	hasWebhook bool
}

// earlierStruct is a struct of the last import. Its declaration is nil inside a type that the import has not declared,
// such as one of Kubernetes' own. Any field may be missing there.
type earlierStruct struct {
	*declaration
	in *previous
}

// counterpartsOf returns the counterparts of a kind's root. before is the kind's struct in the last import of this version.
// If there is none, the objects were stored through the versions that the last import did have, so their structs count instead.
func (p *goPackage) counterpartsOf(k *kind, before *declaration) counterparts {
	conversion := k.crd.Spec.Conversion
	found := counterparts{hasWebhook: conversion != nil && conversion.Strategy == apiextensionsv1.WebhookConverter}
	for _, v := range k.crd.Spec.Versions {
		if v.Name != k.version.Name {
			found.nodes = append(found.nodes, unpack(v))
		}
	}
	if before != nil {
		found.earlier = []earlierStruct{{before, p.previous}}
		return found
	}
	for _, version := range p.previousVersions {
		if root := version.kinds()[k.crd.Spec.Names.Kind]; root != nil {
			found.earlier = append(found.earlier, earlierStruct{root, version})
		}
	}
	return found
}

// ofField returns the counterparts of a field.
func (c counterparts) ofField(name string) counterparts {
	found := c.below(func(node *props) *props {
		if field, isNamed := node.Properties[name]; isNamed {
			return &field
		}
		return elementOf(node) // That version may have a map here.
	})
	found.earlier = nil
	for _, holder := range c.earlier {
		if holder.declaration == nil {
			found.earlier = append(found.earlier, holder)
		} else if field, isNamed := holder.fields[name]; isNamed {
			found.earlier = append(found.earlier, earlierStruct{holder.in.declarations[field.typeName], holder.in})
		}
	}
	return found
}

// ofElement returns the counterparts of a list's items or a map's values.
func (c counterparts) ofElement() counterparts { return c.below(elementOf) }

func (c counterparts) below(childOf func(*props) *props) counterparts {
	found := counterparts{earlier: c.earlier, hasWebhook: c.hasWebhook}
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
		isOptional := field.Default == nil && !slices.Contains(node.Required, name)
		// The server drops a null when it reads the object in a version that allows none.
		return field.Nullable || isOptional && (isNamed || !c.hasWebhook)
	})
}

// couldLack reports whether an object from the time of the last import can have the struct without one of its fields.
func (c counterparts) couldLack(name string) bool {
	return slices.ContainsFunc(c.earlier, func(holder earlierStruct) bool {
		return holder.declaration == nil || holder.fields[name].goName == "" || holder.fields[name].isPointer
	})
}
