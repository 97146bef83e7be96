package versions

import (
	"encoding/json"
	"slices"

	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// This file is about empty values, which JSON tells from unset ones and Go often does not.

// Default returns the JSON that the server gives the field if it is unset, with the defaults inside that, or "".
func (p *Place) Default() string {
	var value any
	if p.Schema.Default == nil || utiljson.Unmarshal(p.Schema.Default.Raw, &value) != nil {
		return ""
	}
	// The checks of the CRD report a schema that the server cannot use.
	if s, err := schema.ToInternal(p.Schema); err == nil {
		if structural, err := structuralschema.NewStructural(s); err == nil {
			defaulting.Default(value, structural)
		}
	}
	text, _ := json.Marshal(value)
	return string(text)
}

var zeros = map[string]string{"string": `""`, "integer": "0", "number": "0", "boolean": "false", "array": "[]", "object": "{}"}

// Zero returns the JSON of the place's empty value, or "" if the schema refuses that.
func (p *Place) Zero() string {
	var value any
	own := ownKeywords(*p.Schema)
	// Whether a struct's fields are filled is up to them.
	own.Required = nil
	s, err := schema.ToInternal(&own)
	if err != nil || utiljson.Unmarshal([]byte(zeros[p.Schema.Type]), &value) != nil {
		return ""
	}
	validator, _, err := validation.NewSchemaValidator(s)
	if err != nil || !validator.Validate(value).IsValid() {
		return ""
	}
	return zeros[p.Schema.Type]
}

func (p *Place) isGoField() bool { return p.Go != nil && p.IsField() }

func (p *Place) isPointer() bool {
	return p.isGoField() && p.Go.Wire.Kind == wire.Pointer
}

// DropsZero reports whether Go leaves the field out if its value is empty.
func (p *Place) DropsZero() bool { return p.isGoField() && p.Go.Field.DropsEmpty() }

// SendsZero reports whether Go sends an empty value for a field that could be unset.
func (p *Place) SendsZero() bool {
	return p.isGoField() && !p.isPointer() && !p.IsRequired() && p.Go.IsAlwaysInJSON()
}

// Stays reports whether the field is a struct that no client removes on purpose. Go leaves such a
// struct out when its last field is cleared.
func (p *Place) Stays() bool {
	return p.isGoField() && !p.isPointer() && p.IsStruct() && load.IsStruct(p.Go.GoType()) &&
		!slices.ContainsFunc(p.Children, (*Place).IsRequired)
}

// IfUnset returns what an old version's required field gets if another version leaves it unset, or "".
// Its clients then see the zero that Go would give them, and the object is valid.
func (p *Place) IfUnset() string {
	hub := p.Version.CRD.Hub()
	mayBeUnset := slices.ContainsFunc(p.slot.places, func(other *Place) bool { return !other.IsRequired() || !other.hasSameParent(p) })
	switch {
	case p.Version.Version == hub || !p.IsRequired() || !mayBeUnset || p.fromRoot:
		return ""
	case p.Retyped:
		return "null"
	}
	return p.Zero()
}

func (p *Place) hasSameParent(other *Place) bool { return p.Parent.slot == other.Parent.slot }

// HubIfUnset returns what the hub's required field gets if this field is unset, or "". A Go client of this version
// has no other way to send a zero number or an empty struct.
func (p *Place) HubIfUnset() string {
	inHub := p.slot.places[0]
	isZeroInGo := p.isGoField() && !p.isPointer() && !p.IsRequired() && p.Schema.Default == nil &&
		(p.IsStruct() || slices.Contains([]string{"integer", "number", "boolean"}, p.Schema.Type))
	switch {
	case !isZeroInGo || inHub.Version.Version != p.Version.CRD.Hub() || !inHub.IsRequired() || !inHub.hasSameParent(p):
		return ""
	case p.Retyped:
		return zeros[p.Schema.Type]
	}
	return inHub.Zero()
}
