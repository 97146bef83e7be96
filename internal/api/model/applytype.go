package model

import (
	"go/token"
	"go/types"

	"github.com/crdsmith/crdsmith/internal/api/wire"
)

// ApplyType is the apply configuration of one struct.
type ApplyType struct {
	// Name is the API type's name in upper case; the configuration's adds a suffix.
	Name, File string
	Pos        token.Position
	// Doc is the comment of the API type.
	Doc string
	// Kind is set if the struct has a client.
	Kind *Kind
	// HasTypeMeta types state their kind and apiVersion.
	HasTypeMeta bool
	// ExtraFrom is set if the struct has wire.ExtraField. It is the package with the functions for that field.
	ExtraFrom string
	Fields    []ApplyField
	Setters   []Setter
	// Subresources each get an Extract function.
	Subresources []Subresource
}

// Subresource is a subresource's name in URLs and in Go.
type Subresource struct {
	Name, GoName string
}

// GoName returns the name of the configuration's own type.
func (t *ApplyType) GoName() string { return t.Name + applySuffix }

// ExtraSuffix returns the end of the names of the functions in ExtraFrom.
func (t *ApplyType) ExtraSuffix() string {
	if t.HasTypeMeta {
		return wire.KindSuffix
	}
	return wire.ExtraSuffix
}

// KindInJSON returns the kind that the configuration states. A struct may have a TypeMeta and no client.
func (t *ApplyType) KindInJSON() string {
	if t.Kind == nil {
		return t.Name
	}
	return t.Kind.KindInJSON()
}

// ApplyField is a field of an apply configuration.
type ApplyField struct {
	Name     string
	Embedded bool
	Type     types.Type
	JSONTag  string
	// Doc is the comment of the API type's field.
	Doc string
}

// Setter is a With method.
type Setter struct {
	// Name follows With and Get. It is that of the API type's field.
	Name string
	// Through are the embedded fields on the way to Field.
	Through []ApplyField
	Field   ApplyField
	Mode    SetterMode
	// Argument is the parameter's type, or its element's if it is variadic.
	Argument types.Type
	// Getter says that client-go also wants a Get method for the field.
	Getter bool
}

// SetterMode is what a With method does with its argument.
type SetterMode int

// The modes.
const (
	Assign SetterMode = iota
	AssignAddress
	Append
	AppendPointees
	PutEntries
)
