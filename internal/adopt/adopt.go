// Package adopt works out the config that reproduces a project's generated files, and
// proves that it does.
//
//	scan -> steps -> trials -> targets -> one whole run
//
// It reads no script. The files say what was made, from which packages, where and with
// which header. Each folder or file of them becomes a step, which is generated in memory
// and compared with the disk, with other options while that brings it closer. Each step
// that loses nothing becomes a target, and the others are held back. Last, the very text of the config is run as generate would.
package adopt

import (
	"bytes"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Proposal is what init writes and prints.
type Proposal struct {
	// Files holds the config, and the headers that the project has in no file. It is
	// empty if no config is safe to use.
	Files []output.Change
	// Report is for the user.
	Report string
	// IsComplete says that every file of a tool that crdsmith stands in for is
	// reproduced with the same objects and declarations, or left alone for a good reason.
	IsComplete bool
}

// adoption is the state of one Propose.
type adoption struct {
	root    load.Module
	found   *inventory
	sources []*source
	steps   []*step
	// newHeaders holds the header files to write, by absolute path.
	newHeaders map[string]string
	// common holds the settings of the top level that belong to no step.
	common config.Values
	// uncovered holds a phrase for each thing that the project's own steps must go on doing.
	uncovered []string
	// notes are for the end of the report.
	notes []string
	// unreadable holds the errors of the packages that may add to a role or to webhooks.
	unreadable []diag.Diagnostic
	// failures say why the last whole run has not done what the steps did.
	failures []string
}

// Propose reads the project at root, and writes nothing. It calls stage as it goes.
func Propose(ctx context.Context, root load.Module, stage func(name string)) (*Proposal, error) {
	a := &adoption{root: root, newHeaders: map[string]string{}, common: config.Values{}}
	stage("scan")
	var err error
	if a.found, err = scan(root.Dir); err != nil {
		return nil, err
	}
	if err := a.loadSources(ctx); err != nil {
		return nil, err
	}
	a.findCRDs()
	for _, kind := range besideKinds {
		a.findBesideTypes(kind)
	}
	a.findOpenAPI()
	a.findRoles()
	a.findWebhooks()
	a.findClients()
	if proposal, err := a.proposeDefaults(ctx); proposal != nil || err != nil {
		return proposal, err
	}

	stage("try")
	if err := a.trySteps(ctx); err != nil {
		return nil, err
	}
	a.noteOtherTools()
	stage("prove")
	text, err := a.prove(ctx)
	if err != nil {
		return nil, err
	}
	return &Proposal{Files: a.filesFor(text), Report: a.report(text != nil), IsComplete: text != nil && a.isComplete()}, nil
}

func (a *adoption) isComplete() bool {
	addsAny := slices.ContainsFunc(a.stepsThatAre(taken), func(s *step) bool { return s.trial.additions() > 0 })
	return len(a.stepsThatAre(heldBack))+len(a.unreadable) == 0 && !addsAny
}

func (a *adoption) filesFor(configText []byte) []output.Change {
	if configText == nil {
		return nil
	}
	var files []output.Change
	for _, path := range slices.Sorted(maps.Keys(a.newHeaders)) {
		if bytes.Contains(configText, []byte(a.relative(path))) {
			files = append(files, output.Change{Path: path, New: []byte(a.newHeaders[path])})
		}
	}
	return append(files, output.Change{Path: a.configPath(), New: configText})
}

func (a *adoption) configPath() string { return filepath.Join(a.root.Dir, config.FileName) }

// relative returns a path as the config writes it.
func (a *adoption) relative(path string) string {
	relative, _ := filepath.Rel(a.root.Dir, path)
	return filepath.ToSlash(relative)
}

// noteOtherTools names the tools whose Go no step makes.
func (a *adoption) noteOtherTools() {
	isCovered := map[string]bool{}
	for _, s := range a.steps {
		for _, path := range slices.Concat(s.files, s.trial.paths) {
			isCovered[path] = true
		}
	}
	byTool := map[string][]string{}
	for _, file := range a.found.goFiles {
		if !isCovered[file.path] {
			byTool[file.tool] = append(byTool[file.tool], file.path)
		}
	}
	for _, tool := range slices.Sorted(maps.Keys(byTool)) {
		a.leaveUncovered("Go from "+tool, byTool[tool]...)
		a.noteOtherNames(tool, byTool[tool])
	}
}

// noteOtherNames explains the files that a tool has written under a name which no setting can give.
func (a *adoption) noteOtherNames(tool string, paths []string) {
	for _, kind := range besideKinds {
		others := where(paths, func(path string) bool { return filepath.Base(path) != kind.file })
		if slices.Equal(kind.tools, []string{tool}) && len(others) > 0 {
			a.notes = append(a.notes, "To have crdsmith write "+a.summary(others)+", use the name "+kind.file+" and run init again.")
		}
	}
}

func (a *adoption) leaveUncovered(what string, paths ...string) {
	if len(paths) > 0 {
		a.uncovered = append(a.uncovered, what+": "+a.summary(paths))
	}
}
