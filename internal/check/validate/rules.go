package validate

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

func rule(id string, severity diag.Severity, help string) diag.Rule {
	return diag.Rule{ID: id, Severity: severity, Class: installed.UnusableCRD.Class, Help: help}
}

// These are stages of one request, and so have no check each.
var (
	unknownKind = rule("unknown-kind", diag.Error,
		"An object names one of the run's groups, or just misses one, and no served version of a kind. Where it may be another project's, a warning.")
	duplicateField = rule("duplicate-field", diag.Error, "An object has a key twice.")
	unknownField   = rule("unknown-field", diag.Error,
		"An object has a field that its schema lacks. kubectl is refused; other clients lose the field.")
	invalidObject = rule("invalid-object", diag.Error, "The server refuses an object.")
	unjudged      = rule("unjudged-object", diag.Error,
		"The server's answer cannot be worked out, such as for an update across versions that hand-written code converts.")
	deprecatedVersion = rule("deprecated-version", diag.Warning, "An object is of a deprecated version.")
	deprecatedField   = rule("deprecated-field", diag.Warning, "An object sets a field whose comment has a `Deprecated:` line.")
	undecodableObject = rule("undecodable-object", diag.Warning, "The server stores a value that the Go type cannot decode.")
	serverWarning     = rule("server-warning", diag.Warning, "The server takes an object with a warning.")
	nothingChecked    = rule("nothing-checked", diag.Warning, "No object is of the run's kinds, or none of `--old` is updated.")
)

// Rules returns the rules of validate, in the order of the manual.
func Rules() diag.Catalog {
	return diag.Catalog{
		manifest.BadManifest, installed.UnusableCRD, unknownKind, duplicateField, unknownField, invalidObject, unjudged,
		deprecatedVersion, deprecatedField, undecodableObject, serverWarning, nothingChecked,
	}
}
