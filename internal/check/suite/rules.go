package suite

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

var (
	badSuite = diag.Rule{
		ID: "bad-suite", Severity: diag.Error, Class: manifest.BadManifest.Class,
		Help: "A suite has an unknown key, lacks one, or names no CRD of the run. An expectation that is never checked is a warning.",
	}
	failedCase = diag.Rule{
		ID: "failed-case", Severity: diag.Error, Class: manifest.BadManifest.Class,
		Help: "The server does not do what a case of a suite expects.",
	}
	// UntestedRule is a note, unless a flag asks for more.
	UntestedRule = diag.Rule{
		ID: "untested-rule", Severity: diag.Note, Class: installed.UnusableCRD.Class,
		Help: "No case that passes has made a CEL rule false. An error with `--require-coverage`.",
	}
)

// Rules returns the rules of test.
func Rules() diag.Catalog { return diag.Catalog{badSuite, failedCase, UntestedRule} }
