package openapi

import (
	"go/token"
	"slices"

	gengo "k8s.io/gengo/v2/types"
	"k8s.io/kube-openapi/pkg/common"

	"github.com/crdsmith/crdsmith/generators/openapi/internal/universe"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// field is a member of a struct, as openapi-gen sees it.
type field struct {
	*gengo.Member
	owner *gengo.Type
	place universe.Place
	// property is its name in the definition, or empty.
	property string
	json     load.JSONTag
	isInline bool
}

func (f field) String() string { return f.owner.Name.Name + "." + f.Name }

func (p *plan) membersOf(t *gengo.Type) []field {
	if len(t.Members) == 0 {
		return nil
	}
	fields := make([]field, len(t.Members))
	for i, inGo := range p.pass.Types.Of(t.GoType).Fields() {
		f := field{Member: &t.Members[i], owner: t, place: p.universe.PlaceOfMember(t, i), json: inGo.JSON}
		f.isInline = f.Embedded && inGo.IsMerged() && f.json.Name == ""
		switch {
		case f.json.Name == "" && len(f.json.Options) == 0:
			f.property = f.Name
		case f.json.Name != "-":
			f.property = f.json.Name
		}
		fields[i] = f
	}
	return fields
}

// fieldsOf returns the properties of a struct, with those of the structs that it inlines. An
// inlined field is itself among them only if it leads back to a struct around it.
func (p *plan) fieldsOf(t *gengo.Type, around ...*gengo.Type) []field {
	around = append(slices.Clip(around), t)
	var fields []field
	for _, f := range p.membersOf(t) {
		switch {
		case says(f.CommentLines, "false"):
		case f.isInline && !slices.Contains(around, f.inlined()):
			fields = append(fields, p.fieldsOf(f.inlined(), around...)...)
		case f.isInline || f.property != "":
			fields = append(fields, f)
		}
	}
	return fields
}

func (f field) inlined() *gengo.Type {
	if f.Type.Kind == gengo.Pointer {
		return f.Type.Elem
	}
	return f.Type
}

func (f field) omitsEmpty() bool { return f.json.Has("omitempty") }

func (f field) isQuoted() bool { return slices.Index(f.json.Options, "string") == 0 }

// layers returns the field's type and what that is made of, down to a struct or a plain
// value. If the type holds itself, the last one is there twice.
func (f field) layers() []*gengo.Type {
	var layers []*gengo.Type
	for t := f.Type; t != nil; t = inside(t) {
		isRepeat := slices.Contains(layers, t)
		layers = append(layers, t)
		if isRepeat || isPlain(t) {
			break
		}
	}
	return layers
}

func inside(t *gengo.Type) *gengo.Type {
	if t.Kind == gengo.Alias {
		return t.Underlying
	}
	return t.Elem
}

// reference returns the struct whose definition the field's schema refers to, or nil.
func (f field) reference() *gengo.Type {
	layers := f.layers()
	if last := layers[len(layers)-1]; last.Kind == gengo.Struct && !isPlain(last) && !f.isQuoted() {
		return last
	}
	return nil
}

// isPlain reports whether OpenAPI has a type for it, as for time.Time and []byte.
func isPlain(t *gengo.Type) bool {
	name, _ := common.OpenAPITypeFormat(t.String())
	return name != ""
}

// isWrapper reports whether a layer only names the next layer or points to it, unlike a list or map.
func isWrapper(t *gengo.Type) bool { return t.Kind == gengo.Alias || t.Kind == gengo.Pointer }

func isPrivate(t *gengo.Type) bool { return !token.IsExported(t.Name.Name) }

// isNameable is false for a struct literal, and for an instance of a generic one.
func isNameable(t *gengo.Type) bool { return token.IsIdentifier(t.Name.Name) }
