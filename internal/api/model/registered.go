package model

import (
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// The functions here settle which packages the register generator serves. The model has
// to know, since the other generators leave the registration of those to it.

// RegisterFile is the file that the register generator writes into a package.
const RegisterFile = "zz_generated.register.go"

// GetsRegisterFile reports whether the project uses the register generator, and the generator serves the package.
// The answer does not depend on whether the generator is in this run, or its file is on the disk.
func GetsRegisterFile(all *wire.Set, p *load.Package) bool {
	isInProject := all.Program.IsOutput(p, filepath.Join(p.Dir, RegisterFile))
	isAskedFor := p.Markers.Has(markers.GroupName, markers.RegisterGen) && !p.Markers.TurnsOff(markers.RegisterGen)
	return isInProject && isAskedFor && p.IsRoot() && p.Checked() && WhyNoRegisterFile(all, p) == ""
}

// WhyNoRegisterFile returns the reason why a package that asks for the file does not get it, or "".
func WhyNoRegisterFile(all *wire.Set, p *load.Package) string {
	// The types of an internal version have no json tags.
	isExternal := func(t *load.Type) bool {
		field := TypeMetaField(all, t)
		return field != nil && field.JSON.Present
	}
	isRegisterGo := func(path string) bool { return filepath.Base(path) == "register.go" }
	switch {
	case p.HasImportedKinds:
		return "the deepcopy generator registers imported kinds, under the names in their CRDs"
	case slices.ContainsFunc(p.Loaded.GoFiles, isRegisterGo):
		return "the package has a register.go"
	case p.Declared["AddToScheme"] || p.Declared["SchemeBuilder"]:
		return "the package has its own AddToScheme or SchemeBuilder"
	case !slices.ContainsFunc(p.Types, isExternal):
		return "no type of the package embeds TypeMeta with a json tag"
	}
	return ""
}

// TypeMetaField returns the field by which a type embeds a TypeMeta, of whichever package, or nil.
func TypeMetaField(all *wire.Set, t *load.Type) *wire.Field {
	field := all.Declared(t).Field("TypeMeta")
	if field == nil || !field.Embedded || t.IsAlias() || t.Spec.TypeParams != nil {
		return nil
	}
	return field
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
