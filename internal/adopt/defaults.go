package adopt

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/generators/all"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

// proposeDefaults returns nil unless the project has no generated files, or crdsmith
// has made them all without a config.
func (a *adoption) proposeDefaults(ctx context.Context) (*Proposal, error) {
	_, err := os.Stat(lock.Path(a.root))
	hasLock := err == nil
	isOptIn := func(s *step) bool { return !s.generators[0].Default }
	if len(a.steps) > 0 && !hasLock || slices.ContainsFunc(a.steps, isOptIn) {
		return nil, nil
	}
	text := []byte(configPreamble)
	result, err := a.runText(ctx, text)
	if err != nil {
		return nil, err
	}
	if len(a.steps) > 0 {
		if len(result.Changes) > 0 || diag.HasErrors(result.Diagnostics) {
			return nil, nil
		}
		report := "Wrote " + config.FileName + ". The defaults give the files as they are.\n"
		return &Proposal{Files: a.filesFor(text), Report: report, IsComplete: true}, nil
	}

	a.noteOtherTools()
	a.findExistingCRDs()
	if len(a.root.Members) > 0 {
		var patterns []string
		for _, module := range a.root.All() {
			patterns = append(patterns, a.patternOf(filepath.Join(module.Dir, "...")))
		}
		a.common["packages"] = patterns
	}
	if i := slices.IndexFunc(result.Diagnostics, isAboutOldClientGo); i >= 0 {
		a.noteOldClientGo(result.Diagnostics[i])
		a.common["only"] = withoutClients()
	}
	settings, err := project.Catalog.Marshal(a.common)
	return &Proposal{Files: a.filesFor(append(text, settings...)), Report: a.reportDefaults(), IsComplete: true}, err
}

func withoutClients() []string {
	var names []string
	for _, g := range all.Generators {
		if g.Default && !isClient(g) {
			names = append(names, g.Name)
		}
	}
	return names
}
