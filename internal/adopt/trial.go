package adopt

import (
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// trial is how a step's output compares with its files.
type trial struct {
	errors []diag.Diagnostic
	// same and reworded hold the files that come out as they are, and in other words.
	same, reworded []string
	// added holds the paths that are new, and left the paths that the step would not write again. helpers
	// are new too, but in internal packages that only the generated clients import.
	added, left, helpers []string
	// differences holds what the other files would lose or gain, by path.
	differences map[string]compare.Difference
	// byObject holds the difference of each object in a manifest, by name.
	byObject map[string]compare.Difference
	// fresh holds the objects that would be in its manifests.
	fresh compare.Manifest
	// paths holds all that it would write.
	paths []string
	// changed holds the paths whose content differs from the disk.
	changed map[string]bool
	// hints are the warnings about client tags, which may explain a loss.
	hints []diag.Diagnostic
}

func (a *adoption) compareStep(s *step, result *pipeline.Result) *trial {
	t := &trial{
		errors:      errorsIn(result),
		differences: map[string]compare.Difference{},
		byObject:    map[string]compare.Difference{},
	}
	if len(t.errors) > 0 {
		return t
	}
	t.changed = map[string]bool{}
	for _, change := range result.Changes {
		t.changed[change.Path] = true
	}
	t.hints = where(result.Diagnostics, func(d diag.Diagnostic) bool { return strings.HasPrefix(d.Message, "+genclient") })
	fresh, freshGo := map[string]string{}, map[string][]output.File{}
	for _, file := range result.Files {
		fresh[file.Path] = string(file.Content)
		t.paths = append(t.paths, file.Path)
		switch _, missing := os.Lstat(file.Path); {
		case missing == nil:
		case isHelper(a.relative(file.Path)):
			t.helpers = append(t.helpers, file.Path)
		default:
			t.added = append(t.added, file.Path)
		}
		if dir := filepath.Dir(file.Path); load.IsSource(file.Path) {
			freshGo[dir] = append(freshGo[dir], file)
		}
	}
	// Most folders of a large API come out the same, and need not be parsed.
	parsedIn := map[string]func() []compare.GoFile{}
	for dir, files := range freshGo {
		parsedIn[dir] = sync.OnceValue(func() []compare.GoFile {
			return parallel.Map(files, func(file output.File) compare.GoFile { return compare.ParseGo(file.Content, s.reachOf(file.Path)) })
		})
	}
	for _, file := range where(a.found.goFiles, func(file *goFile) bool { return slices.Contains(s.files, file.path) }) {
		switch {
		case fresh[file.path] == "":
			// A file that nothing replaces stays, and so loses nothing.
			t.left = append(t.left, file.path)
		case !t.changed[file.path]:
			t.same = append(t.same, file.path)
		default:
			t.add(file.path, a.compareGo(s, file, parsedIn[filepath.Dir(file.path)]()))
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

// isHelper matches the paths of crdsmith's own code for clients, which nothing else can import.
var isHelper = regexp.MustCompile(`(^|/)internal/((crdsmith/)?(clientutil|fakeutil|merge)/\w+|internal)\.go$`).MatchString

// compareGo compares a file with the new ones of its folder. What a client gains is not looked at: a further
// kind shows as a new file, and all else is the same for every project.
func (a *adoption) compareGo(s *step, file *goFile, fresh []compare.GoFile) compare.Difference {
	difference := compare.Go(compare.ParseGo(file.content, s.reachOf(file.path)), fresh)
	difference.Excuse(func(declaration string) bool { return a.canDoWithout(s, file, declaration) })
	if s.hasClients() {
		return difference
	}
	beside := where(a.found.goFiles, func(other *goFile) bool { return filepath.Dir(other.path) == filepath.Dir(file.path) })
	var old []compare.GoFile
	for _, other := range beside {
		old = append(old, compare.ParseGo(other.content, compare.All))
	}
	difference.Added = compare.NewDeclarations(old, fresh)
	return difference
}

func (s *step) reachOf(path string) compare.Reach {
	switch {
	case !s.hasClients():
		return compare.All
	case filepath.Base(filepath.Dir(path)) == "internal":
		return compare.None
	}
	return compare.Exported
}

func (t *trial) addManifest(m *yamlFile, fresh string) {
	parsed := m.Manifest
	if fresh != m.text {
		// crdsmith's own output always parses.
		parsed, _ = compare.ParseManifest(fresh)
	}
	whole, byObject := compare.Manifests(m.Manifest, parsed)
	maps.Copy(t.byObject, byObject)
	t.fresh.Documents = append(t.fresh.Documents, parsed.Documents...)
	t.add(m.path, whole)
}

func (t *trial) add(path string, d compare.Difference) {
	switch {
	case slices.Contains(t.paths, path) && !t.changed[path]:
		t.same = append(t.same, path)
	case len(d.Lost)+len(d.Gained)+len(d.Added)+len(d.Excused) == 0:
		t.reworded = append(t.reworded, path)
	default:
		t.differences[path] = d
	}
}

func (t *trial) isSafe() bool {
	distance := t.distance()
	return distance[0] == 0 && distance[1] == 0
}

// additions counts the new files, objects and declarations.
func (t *trial) additions() int {
	count := len(t.added)
	for _, d := range t.differences {
		count += len(d.Added)
	}
	return count
}

// distance returns the counts of errors, losses, gains, other descriptions and additions.
func (t *trial) distance() []int {
	var lost, gained, reworded int
	for _, d := range t.differences {
		lost, gained = lost+len(d.Lost), gained+len(d.Gained)
	}
	for _, d := range t.byObject {
		reworded += d.Reworded
	}
	return []int{len(t.errors), lost, gained, reworded, t.additions()}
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
