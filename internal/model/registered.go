package model

import (
	"go/types"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// The functions here settle which packages the register generator serves. The model has
// to know, since the other generators leave the registration of those to it.

// RegisterFile is the file that the register generator writes into a package.
const RegisterFile = "zz_generated.register.go"

// GetsRegisterFile reports whether the project has the register generator, and that serves the
// package. It holds whether or not the generator is in this run, or its file on the disk.
func GetsRegisterFile(prog *load.Program, p *load.Package) bool {
	isInProject := prog.IsOutput(p, filepath.Join(p.Dir, RegisterFile))
	isAskedFor := p.Markers.Has(markers.GroupName, markers.RegisterGen) && !p.Markers.TurnsOff(markers.RegisterGen)
	return isInProject && isAskedFor && p.IsRoot() && p.Checked() && WhyNoRegisterFile(p) == ""
}

// WhyNoRegisterFile returns the reason why a package that asks for the file does not get it, or "".
func WhyNoRegisterFile(p *load.Package) string {
	isRegisterGo := func(path string) bool { return filepath.Base(path) == "register.go" }
	switch {
	case slices.ContainsFunc(p.Loaded.GoFiles, isRegisterGo):
		return "the package has a register.go"
	case p.Declared["AddToScheme"] || p.Declared["SchemeBuilder"]:
		return "the package has its own AddToScheme or SchemeBuilder"
	case !slices.ContainsFunc(p.Types, isExternal):
		return "no type of the package embeds TypeMeta with a json tag"
	}
	return ""
}

// isExternal tells a type that is served from one of an internal version, which has no json tags.
func isExternal(t *load.Type) bool {
	tag, isEmbedded := TypeMetaTag(t)
	_, hasJSON := tag.Lookup("json")
	return isEmbedded && hasJSON
}

// TypeMetaTag returns the tag of the field by which a type embeds a TypeMeta, of whichever package.
func TypeMetaTag(t *load.Type) (tag reflect.StructTag, isEmbedded bool) {
	fields, isStruct := t.Go().Underlying().(*types.Struct)
	if !isStruct || t.IsAlias() || t.Spec.TypeParams != nil {
		return "", false
	}
	for i := range fields.NumFields() {
		if field := fields.Field(i); field.Embedded() && field.Name() == "TypeMeta" {
			return reflect.StructTag(fields.Tag(i)), true
		}
	}
	return "", false
}

// FitsScheme reports whether a scheme takes the type, once its deepcopy code is generated.
func FitsScheme(t *load.Type) bool {
	has := func(method string) bool { return load.HasMethod(t.Go(), method) || t.HasGeneratedMethod(method) }
	return has("GetObjectKind") && (has("DeepCopyObject") || t.Package.Owned && IsObject(t))
}

// GeneratedLists returns the kinds of a package whose List type is generated.
func (m *Model) GeneratedLists(p *load.Package) []string {
	for _, r := range m.Registrations {
		if r.Package == p {
			return r.Lists
		}
	}
	return nil
}
