package adopt

import (
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/load"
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
	// changed holds those of them that differ from the disk.
	changed map[string]bool
	// hints are the warnings about client tags, which may explain a loss.
	hints []diag.Diagnostic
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
	t.changed = map[string]bool{}
	for _, change := range result.Changes {
		t.changed[change.Path] = true
	}
	t.hints = where(result.Diagnostics, func(d diag.Diagnostic) bool { return strings.HasPrefix(d.Message, "+genclient") })
	fresh, freshGo := map[string]string{}, map[string][]compare.GoFile{}
	for _, file := range result.Files {
		fresh[file.Path] = string(file.Content)
		t.paths = append(t.paths, file.Path)
		if _, err := os.Lstat(file.Path); err != nil {
			t.added = append(t.added, file.Path)
		}
		if dir := filepath.Dir(file.Path); load.IsSource(file.Path) {
			freshGo[dir] = append(freshGo[dir], compare.ParseGo(file.Content, reachOf(file.Path)))
		}
	}
	for _, file := range a.found.goFiles {
		if slices.Contains(s.files, file.path) {
			isUnused := func(declaration string) bool { return a.canDoWithout(s, file, declaration) }
			t.addGo(file, fresh[file.path] != "", freshGo[filepath.Dir(file.path)], isUnused)
		}
	}
	for path, report := range a.found.reports {
		if slices.Contains(s.files, path) {
			t.add(path, compare.Reports(report, fresh[path]))
		}
	}
	for _, m := range a.manifestsOf(s) {
		t.addManifest(m, fresh[m.path])
	}
	return t
}

// addGo sees no loss in a file that nothing replaces, since that one stays.
func (t *trial) addGo(file *goFile, isWritten bool, beside []compare.GoFile, isUnused func(declaration string) bool) {
	if !isWritten {
		t.left = append(t.left, file.path)
		return
	}
	difference := compare.Go(compare.ParseGo(file.content, reachOf(file.path)), beside)
	difference.Excuse(isUnused)
	t.add(file.path, difference)
}

func reachOf(path string) compare.Reach {
	switch {
	case strings.HasPrefix(filepath.Base(path), "zz_generated."):
		return compare.All
	case filepath.Base(filepath.Dir(path)) == "internal":
		return compare.None
	}
	return compare.Exported
}

func (t *trial) addManifest(m *yamlFile, fresh string) {
	// crdsmith's own output always parses.
	parsed, _ := compare.ParseManifest(fresh)
	whole, byObject := compare.Manifests(m.Manifest, parsed)
	maps.Copy(t.byObject, byObject)
	maps.Copy(t.descriptions, parsed.Descriptions())
	t.add(m.path, whole)
}

func (t *trial) add(path string, d compare.Difference) {
	switch {
	case slices.Contains(t.paths, path) && !t.changed[path]:
		t.same = append(t.same, path)
	case len(d.Lost)+len(d.Gained)+len(d.Excused) == 0:
		t.reworded = append(t.reworded, path)
	default:
		t.differences[path] = d
	}
}

func (t *trial) isSafe() bool {
	distance := t.distance()
	return distance[0] == 0 && distance[1] == 0
}

// distance returns the counts of errors, losses, gains, other descriptions and new files.
func (t *trial) distance() []int {
	var lost, gained, reworded int
	for _, d := range t.differences {
		lost, gained = lost+len(d.Lost), gained+len(d.Gained)
	}
	for _, d := range t.byObject {
		reworded += d.Reworded
	}
	return []int{len(t.errors), lost, gained, reworded, len(t.added)}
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
