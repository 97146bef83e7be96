// Package verify holds the rule of crdsmith verify.
//
// verify runs the same pipeline as generate. Where generate would write or delete a file, it reports
// that change as a finding.
package verify

import (
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

var drift = diag.Rule{
	ID:       "drift",
	Severity: diag.Error,
	Class:    diag.Class{Command: "verify", Waiver: diag.Never},
	Help:     "A generated file is missing, changed or stale.",
}

// Rules returns the rules that only verify has.
func Rules() diag.Catalog { return diag.Catalog{drift} }

// Check returns a finding for each change that generate would make.
func Check(changes []output.Change) []diag.Diagnostic {
	var found []diag.Diagnostic
	for _, change := range changes {
		found = append(found, diag.New(drift, token.Position{Filename: change.Path},
			"the generated file is %s; run crdsmith generate", change.Verb()))
	}
	return found
}

// Changes returns a run's changes, with the change to crdsmith.lock added. A project need not have a lock, but a lock
// that exists must be up to date.
func Changes(ofFiles []output.Change, upkeep output.Upkeep) ([]output.Change, error) {
	ofLock, err := upkeep.LockChange()
	if len(ofLock) > 0 && ofLock[0].Old == nil {
		ofLock = nil
	}
	return slices.Concat(ofFiles, ofLock), err
}
