package load

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/cache"
	"github.com/crdsmith/crdsmith/internal/parallel"
)

// Memory says what a listing may do with the go command's last answer, which takes
// most of the time of a run in which nothing has changed.
type Memory int

// The uses of that answer.
const (
	Forget Memory = iota
	// Remember stores the new answer.
	Remember
	// Recall also takes the stored one, if nothing has changed that it depends on.
	// Such a listing cannot be parsed.
	Recall
)

// memory is the stored answer to one question. The zero value holds none, and stores none.
//
// An answer depends on the settings, and on the folders outside GOROOT and the module
// cache. Those are known only from the answer, and must be read before the question, or
// an edit in between would go unseen. So a run reads those that the last answer names,
// and its own answer counts only if that names no others.
type memory struct {
	slot cache.Slot[answer]
	// fixed holds the folders whose content a version determines.
	fixed []string
	last  answer
	// state is the digest of last.Folders now.
	state string
}

type answer struct {
	Folders []string
	// State is the digest of Folders before the question, or empty if they were not known then.
	State    string
	Packages []storedPackage
	// Roots holds indexes of Packages, by the folder of their module.
	Roots map[string][]int
}

type storedPackage struct {
	ID, Name, PkgPath, Dir string
	GoFiles, IgnoredFiles  []string
	Imports                map[string]int
	Module                 *packages.Module
}

func openMemory(ctx context.Context, request Request, config packages.Config, wanted map[string][]string) memory {
	var m memory
	settings := map[string]map[string]string{}
	for dir := range wanted {
		env, err := request.GoEnv.in(ctx, dir)
		// The listing will fail in the same way, and say so.
		if err != nil || readsMore(env) {
			return memory{}
		}
		settings[dir] = env
		m.fixed = append(m.fixed, env["GOROOT"], env["GOMODCACHE"])
	}
	hidden := slices.Sorted(maps.Keys(config.Overlay))
	question := fmt.Appendf(nil, "%q %q %q %q %t", settings, wanted, config.BuildFlags, hidden, request.AsControllerGen)
	m.slot = cache.Open[answer](question)
	m.last, _, _ = m.slot.Get()
	m.state = stateOf(m.last.Folders)
	return m
}

// readsMore reports whether an answer would depend on files that it does not lead to.
func readsMore(env map[string]string) bool {
	inWorkspace := env["GOWORK"] != "" && env["GOWORK"] != "off"
	namesFile := strings.Contains(env["GOFLAGS"], "-modfile") || strings.Contains(env["GOFLAGS"], "-overlay")
	return inWorkspace || namesFile || os.Getenv("GOPACKAGESDRIVER") != ""
}

func stateOf(folders []string) string {
	states := parallel.Map(folders, func(dir string) []byte {
		hash := sha256.New()
		_, _ = fmt.Fprintln(hash, dir, ModuleRoot(dir))
		names := []string{"go.mod", "go.sum", filepath.Join("vendor", "modules.txt")}
		// What cannot be read counts through its error.
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if IsSource(entry.Name()) {
				names = append(names, entry.Name())
			}
		}
		for _, name := range names {
			content, err := os.ReadFile(filepath.Join(dir, name))
			_, _ = fmt.Fprintf(hash, "%q %x %v\n", name, sha256.Sum256(content), err)
		}
		return hash.Sum(nil)
	})
	return fmt.Sprintf("%x", sha256.Sum256(slices.Concat(states...)))
}

// recall returns the roots by the folder of their module, or nil.
func (m memory) recall() map[string][]*packages.Package {
	if m.last.State == "" || m.last.State != m.state {
		return nil
	}
	all := make([]packages.Package, len(m.last.Packages))
	for i, stored := range m.last.Packages {
		all[i] = packages.Package{
			ID: stored.ID, Name: stored.Name, PkgPath: stored.PkgPath, Dir: stored.Dir, Module: stored.Module,
			GoFiles: stored.GoFiles, IgnoredFiles: stored.IgnoredFiles, Imports: map[string]*packages.Package{},
		}
		for path, index := range stored.Imports {
			all[i].Imports[path] = &all[index]
		}
	}
	listed := map[string][]*packages.Package{}
	for dir, indexes := range m.last.Roots {
		for _, index := range indexes {
			listed[dir] = append(listed[dir], &all[index])
		}
	}
	return listed
}

// remember stores no answer with an error, whose cause may lie anywhere.
func (m memory) remember(listed map[string][]*packages.Package) {
	if m.fixed == nil {
		return
	}
	next := answer{Folders: slices.Collect(maps.Keys(listed)), Roots: map[string][]int{}}
	all := slices.Collect(packages.Postorder(slices.Concat(slices.Collect(maps.Values(listed))...)))
	indexes := map[*packages.Package]int{}
	for i, pkg := range all {
		indexes[pkg] = i
	}
	for _, pkg := range all {
		if len(pkg.Errors) > 0 {
			return
		}
		stored := storedPackage{pkg.ID, pkg.Name, pkg.PkgPath, pkg.Dir, pkg.GoFiles, pkg.IgnoredFiles, map[string]int{}, pkg.Module}
		for path, imported := range pkg.Imports {
			stored.Imports[path] = indexes[imported]
		}
		next.Packages = append(next.Packages, stored)
		if !slices.ContainsFunc(m.fixed, func(root string) bool { return Within(root, pkg.Dir) }) {
			next.Folders = append(next.Folders, pkg.Dir, ModuleRoot(pkg.Dir))
		}
	}
	for dir, roots := range listed {
		for _, root := range roots {
			next.Roots[dir] = append(next.Roots[dir], indexes[root])
		}
	}
	slices.Sort(next.Folders)
	next.Folders = slices.Compact(next.Folders)
	if slices.Equal(next.Folders, m.last.Folders) {
		next.State = m.state
	}
	m.slot.Put(next, nil)
}
