package breaking

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/diag"
)

type props = apiextensionsv1.JSONSchemaProps

func (at place) below(step string) place {
	at.path += step
	return at
}

func (at place) compareSchemas(old, current props) {
	if reflect.DeepEqual(old, current) {
		return
	}
	if before, after := typeOf(old), typeOf(current); before != after && after != "any value" {
		at.report(diag.TypeChanged, "the type changed from %s to %s, so clients cannot decode stored objects or have their writes refused; add a new field instead", before, after)
		return
	} else if before != after {
		at.report(diag.TypeChanged, "the type changed from %s to any value, so clients may get values that they cannot decode; add a new field instead", before)
		return
	}
	if old.Description != current.Description || old.Title != current.Title || !reflect.DeepEqual(old.Example, current.Example) || !reflect.DeepEqual(old.ExternalDocs, current.ExternalDocs) {
		*at.descriptions++
	}
	before, after := constraintsOf(old), constraintsOf(current)
	at.compareConstraints(before, after)
	at.compareRules(old.XValidations, current.XValidations)
	at.compareHandling(old, current)
	at.compareMerging(old, current)
	at.compareProperties(old, current)
	if a, b := elementOf(old), elementOf(current); a != nil && b != nil {
		at.below("[*]").compareSchemas(*a, *b)
	}
	at.compareRest(before.rest, after.rest)
}

func elementOf(s props) *props {
	return cmp.Or(orZero(s.Items).Schema, orZero(s.AdditionalProperties).Schema)
}

func typeOf(s props) string {
	switch {
	case s.XIntOrString:
		return "integer or string"
	case s.Type == "":
		return "any value"
	case s.Type == "object" && elementOf(s) != nil:
		return "map"
	}
	return s.Type
}

// canonical makes JSON comparable whatever its spacing, key order and 1.0s.
func canonical(value *apiextensionsv1.JSON) string {
	var decoded any
	if value == nil || json.Unmarshal(value.Raw, &decoded) != nil {
		return "none"
	}
	// Large integers would collide as floats.
	if text := strings.TrimSpace(string(value.Raw)); strings.Trim(text, "-0123456789") == "" {
		return text
	}
	text, _ := json.Marshal(decoded)
	return string(text)
}

// compareHandling covers what the server does to a value rather than demands of it.
func (at place) compareHandling(old, current props) {
	if before, after := canonical(old.Default), canonical(current.Default); before != after {
		at.report(diag.DefaultChanged, "the default changed from %s to %s, so manifests and stored objects that omit the field change meaning; keep the default", before, after)
	}
	switch {
	case old.Nullable && !current.Nullable:
		at.report(diag.NullableRemoved, "it is no longer nullable, so a null is dropped or defaulted; keep +nullable")
	case current.Nullable && !old.Nullable:
		at.safe("it is now nullable")
	}
	switch before, after := orZero(old.XPreserveUnknownFields), orZero(current.XPreserveUnknownFields); {
	case before && !after:
		at.report(diag.UnknownFieldsPruned, "unknown fields are no longer preserved, so stored ones are dropped; keep +kubebuilder:pruning:PreserveUnknownFields")
	case after && !before:
		at.safe("unknown fields are now preserved")
	}
}

func (at place) compareMerging(old, current props) {
	switch before, after := cmp.Or(orZero(old.XMapType), "granular"), cmp.Or(orZero(current.XMapType), "granular"); {
	case before == after:
	case after == "atomic":
		at.report(diag.MergeTypeChanged,
			"it went from granular to atomic. Managers that share it get 409 on unchanged applies, and one that forces deletes the others' fields. "+
				"First make one manager apply all of it, or keep it with +crdsmith:structType=granular")
	default:
		at.report(diag.MergeTypeChanged,
			"it went from atomic to granular. Its owner owns none of the fields inside until it applies again, so others can change them without a conflict, and what it omits is not removed. "+
				"Have each owner apply its current value once before anything else changes")
	}
	listType := func(s props) string {
		if keys := slices.Sorted(slices.Values(s.XListMapKeys)); len(keys) > 0 {
			return "map by " + strings.Join(keys, " and ")
		}
		return cmp.Or(orZero(s.XListType), "atomic")
	}
	switch before, after := listType(old), listType(current); {
	case before == after:
	case after == "atomic":
		at.report(diag.ListTypeChanged,
			"the list went from %s to atomic. Managers that share it get 409, and one that forces deletes the others' items. First make one manager apply all of it", before)
	default:
		at.report(diag.ListTypeChanged,
			"the list went from %s to %s. Duplicate items are refused, and a manager owns none of the items until it applies again, so those that it omits stay. "+
				"First remove duplicates, then have each owner apply its current value once", before, after)
	}
}

func (at place) compareProperties(old, current props) {
	for _, name := range slices.Sorted(maps.Keys(old.Properties)) {
		after, exists := current.Properties[name]
		switch field := at.below("." + name); {
		case exists:
			field.compareSchemas(old.Properties[name], after)
		case orZero(current.XPreserveUnknownFields) || at.path == "" && slices.Contains(implicitFields, name):
			field.safe("the field is no longer validated, but is preserved")
		default:
			field.report(diag.FieldRemoved, "the field is gone, so the server drops it from requests and stored objects; keep it and mark it deprecated")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(current.Properties)) {
		after := current.Properties[name]
		before, existed := old.Properties[name]
		wasRequired, isRequired := slices.Contains(old.Required, name), slices.Contains(current.Required, name)
		switch field := at.below("." + name); {
		case isRequired && !wasRequired && after.Default == nil:
			field.report(diag.FieldRequired, "the field is newly required, so requests without it get 422; make it optional, or give it a default")
		case !existed && orZero(old.XPreserveUnknownFields) && after.Type != "" && (at.path != "" || !slices.Contains(implicitFields, name)):
			field.report(diag.TypeChanged, "the field was preserved with any value and is now %s, so other values are refused; check the stored objects", typeOf(after))
		case !existed:
			field.safe("the field is new")
		case isRequired && !wasRequired:
			field.safe("the field is newly required, but has a default")
		case wasRequired && !isRequired && before.Default == nil:
			field.safe("the field is no longer required")
		}
	}
	for _, name := range without(current.Required, old.Required) {
		if _, described := current.Properties[name]; !described {
			at.below("."+name).report(diag.FieldRequired, "the key is newly required, so requests without it get 422; make it optional")
		}
	}
}

// implicitFields are served whether or not the schema has them.
var implicitFields = []string{"apiVersion", "kind", "metadata"}

// compareRest reports the keywords that no rule has looked at.
func (at place) compareRest(old, current props) {
	keywords := func(s props) map[string]json.RawMessage {
		var all map[string]json.RawMessage
		text, _ := json.Marshal(s)
		_ = json.Unmarshal(text, &all) // it has just been marshalled
		return all
	}
	before, after := keywords(old), keywords(current)
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after))))))
	for _, name := range names {
		switch {
		case string(before[name]) == string(after[name]):
		case after[name] == nil && slices.Contains([]string{"allOf", "anyOf", "oneOf", "not"}, name):
			at.safe("the keyword %q is gone", name)
		default:
			at.report(diag.UnknownChange, "the keyword %q changed, and no rule can tell what that does; check it, and accept it in crdsmith.yaml", name)
		}
	}
}
