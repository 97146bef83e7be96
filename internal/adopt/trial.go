package adopt

import (
	"context"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/compare"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/lock"
	"github.com/crdsmith/crdsmith/internal/pipeline"
	"github.com/crdsmith/crdsmith/internal/project"
)

// trial is how a step's output compares with its files.
type trial struct {
	errors []diag.Diagnostic
	// same and reworded hold the files that come out as they are, and in other words.
	same, reworded []string
	// added holds the paths that are new, and left those that it would not write again.
	added, left []string
	// differences holds what the other files would lose or gain, by path.
	differences map[string]compare.Difference
	// byObject holds the difference of each object in a manifest, by name.
	byObject map[string]compare.Difference
	// descriptions are those of its new manifests.
	descriptions map[string]string
	// paths holds all that it would write.
	paths []string
}

// trySteps finds each step's options, and settles its fate.
func (a *adoption) trySteps(ctx context.Context) error {
	if err := a.try(ctx, a.steps); err != nil {
		return err
	}
	if err := a.tune(ctx); err != nil {
		return err
	}
	for _, s := range slices.Clone(a.steps) {
		if err := a.try(ctx, a.splitDeepcopy(s)); err != nil {
			return err
		}
	}
	for _, s := range a.steps {
		a.judge(s)
	}
	a.leaveCopies()
	a.findExistingCRDs()
	a.shareOptions()
	return nil
}

func (a *adoption) judge(s *step) {
	tooOld := slices.IndexFunc(s.trial.errors, isAboutOldClientGo)
	switch {
	case tooOld >= 0:
		s.fate = leftAlone
		a.noteOldClientGo(s.trial.errors[tooOld])
		a.leaveUncovered("clients", s.files...)
	case s.mayBeHandWritten && len(s.trial.same) < len(s.files):
		s.fate = leftAlone
	case !s.trial.isSafe():
		s.fate = heldBack
	}
}

func isAboutOldClientGo(d diag.Diagnostic) bool { return d.Rule.ID == "old-client-go" }

func (a *adoption) noteOldClientGo(finding diag.Diagnostic) {
	cause, _, _ := strings.Cut(finding.Message, ";")
	a.notes = lock.Union(a.notes, []string{"Clients are left out, because " + cause + ". Upgrade it, and run init again."})
}

// try generates each step by itself, in memory.
func (a *adoption) try(ctx context.Context, steps []*step) error {
	if len(steps) == 0 {
		return nil
	}
	var targets []config.Target
	for _, s := range steps {
		targets = append(targets, a.target(s))
	}
	// The project ships these files already, so only a refusal can stand in the way.
	text, err := project.Catalog.Marshal(config.Values{config.TargetsKey: targets, "lenient": true})
	if err != nil {
		return err
	}
	request, err := a.request(text)
	if err != nil {
		return err
	}
	results, err := pipeline.Try(ctx, request)
	for i, result := range results {
		steps[i].trial = a.compareStep(steps[i], result)
	}
	return err
}

// request returns the run of a config's text, as generate would make it.
func (a *adoption) request(text []byte) (pipeline.Request, error) {
	parsed, problems := project.Catalog.Parse(a.configPath(), text)
	if len(problems) > 0 {
		return pipeline.Request{}, fmt.Errorf("cannot describe this layout (%s); write %s by hand",
			problems[0].Message, config.FileName)
	}
	stored := parsed.At(a.root.Dir)
	module, err := project.WithMembers(a.root, stored)
	if err != nil {
		return pipeline.Request{}, err
	}
	uncached := project.Invocation{Given: config.Values{"no-cache": true}}
	request, err := project.NewRequest(module, stored, a.root.Dir, uncached)
	request.Unwritten = a.newHeaders
	return request, err
}

func errorsIn(result *pipeline.Result) []diag.Diagnostic {
	return where(result.Diagnostics, func(d diag.Diagnostic) bool { return d.Severity == diag.Error })
}

func (a *adoption) compareStep(s *step, result *pipeline.Result) *trial {
	t := &trial{
		errors:       errorsIn(result),
		differences:  map[string]compare.Difference{},
		byObject:     map[string]compare.Difference{},
		descriptions: map[string]string{},
	}
	if len(t.errors) > 0 {
		return t
	}
	fresh, freshGo := map[string]string{}, map[string][]compare.GoFile{}
	for _, file := range result.Files {
		fresh[file.Path] = string(file.Content)
		t.paths = append(t.paths, file.Path)
		if _, err := os.Lstat(file.Path); err != nil {
			t.added = append(t.added, file.Path)
		}
		if dir := filepath.Dir(file.Path); load.IsSource(file.Path) {
			freshGo[dir] = append(freshGo[dir], compare.ParseGo(file.Content))
		}
	}
	for _, file := range a.found.goFiles {
		if slices.Contains(s.files, file.path) {
			t.addGo(file, fresh, freshGo[filepath.Dir(file.path)])
		}
	}
	for _, m := range a.manifestsOf(s) {
		t.addManifest(m, fresh[m.path])
	}
	return t
}

func (t *trial) addGo(file *goFile, fresh map[string]string, beside []compare.GoFile) {
	old := compare.ParseGo(file.content)
	if filepath.Base(filepath.Dir(file.path)) == "internal" {
		old = old.WithoutDeclarations()
	}
	d := compare.Go(old, beside)
	if _, isWritten := fresh[file.path]; !isWritten && len(d.Lost) == 0 {
		t.left = append(t.left, file.path)
		return
	}
	t.add(file.path, string(file.content) == fresh[file.path], d)
}

func (t *trial) addManifest(m *manifest, fresh string) {
	// crdsmith's own output always parses.
	parsed, _ := compare.ParseManifest(fresh)
	whole, byObject := compare.Manifests(m.Manifest, parsed)
	maps.Copy(t.byObject, byObject)
	maps.Copy(t.descriptions, parsed.Descriptions())
	t.add(m.path, m.text == fresh, whole)
}

func (t *trial) add(path string, isSame bool, d compare.Difference) {
	switch {
	case isSame:
		t.same = append(t.same, path)
	case len(d.Lost)+len(d.Gained) == 0:
		t.reworded = append(t.reworded, path)
	default:
		t.differences[path] = d
	}
}

func (t *trial) isSafe() bool {
	distance := t.distance()
	return distance[0] == 0 && distance[1] == 0
}

// distance returns the counts of errors, losses, gains and other descriptions.
func (t *trial) distance() []int {
	var lost, gained, reworded int
	for _, d := range t.differences {
		lost, gained = lost+len(d.Lost), gained+len(d.Gained)
	}
	for _, d := range t.byObject {
		reworded += d.Reworded
	}
	return []int{len(t.errors), lost, gained, reworded}
}

// distanceOf returns how many differences one object has. Without output, it is further
// off than any.
func (t *trial) distanceOf(name string) int {
	d, isCompared := t.byObject[name]
	if !isCompared {
		return math.MaxInt - 1
	}
	return len(d.Lost) + len(d.Gained) + d.Reworded
}

// blames reports whether an error or a loss lies in a folder.
func (t *trial) blames(dir string) bool {
	for path, d := range t.differences {
		if filepath.Dir(path) == dir && len(d.Lost) > 0 {
			return true
		}
	}
	return slices.ContainsFunc(t.errors, func(d diag.Diagnostic) bool { return filepath.Dir(d.Pos.Filename) == dir })
}
