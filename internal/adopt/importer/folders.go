package importer

import (
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// group is an API group of the request.
type group struct {
	name string
	dir  string
	crds []crdfile.CRD
	// previous holds the packages that earlier imports have written, by version.
	previous map[string]*previous
}

// ModuleFor returns the module that a folder for imported packages is in, or why that folder will not do.
func ModuleFor(dir string) (load.Module, error) {
	importPath, err := load.ImportPath(dir)
	if err != nil {
		return load.Module{}, err
	}
	found, err := load.FindModule(dir)
	for name := range strings.SplitSeq(strings.TrimPrefix(importPath, found.Path), "/") {
		if name == "vendor" || name == "testdata" || strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") {
			return found, fmt.Errorf("the go command passes over a folder called %s; choose another for --into", name)
		}
	}
	return found, err
}

// findGroups gives each group of the request its folder. A group that is there already keeps its own.
func (im *importer) findGroups() ([]*group, error) {
	groups := map[string]*group{}
	for _, crd := range im.CRDs.Sorted() {
		name := crd.Spec.Group
		if groups[name] == nil {
			groups[name] = &group{name: name, previous: map[string]*previous{}}
		}
		groups[name].crds = append(groups[name].crds, crd)
	}
	taken := sets.New[string]()
	dirs, err := foldersTwoBelow(im.Dir)
	for _, dir := range dirs {
		found := readPrevious(dir)
		if found.group != "" {
			taken.Insert(filepath.Base(filepath.Dir(dir)))
		}
		if g := groups[found.group]; g != nil && (g.dir == "" || g.dir == filepath.Dir(dir)) {
			g.dir, g.previous[found.version] = filepath.Dir(dir), found
		} else {
			im.chosen.otherKinds = im.chosen.otherKinds.Union(sets.KeySet(found.kinds()))
		}
	}
	names := slices.Sorted(maps.Keys(groups))
	newNames := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return groups[name].dir != "" })
	for name, folder := range foldersFor(newNames, taken) {
		groups[name].dir = filepath.Join(im.Dir, folder)
	}
	var all []*group
	for _, name := range names {
		all = append(all, groups[name])
	}
	return all, err
}

func foldersTwoBelow(dir string) ([]string, error) {
	if _, err := os.ReadDir(dir); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	below, err := fs.Glob(os.DirFS(dir), "*/*")
	for i, path := range below {
		below[i] = filepath.Join(dir, path)
	}
	return below, err
}

// foldersFor names each group after the fewest of its labels that tell it from the others. Beside
// gateway.envoyproxy.io, gateway.networking.k8s.io gets the folder gateway.networking.
func foldersFor(groups []string, taken sets.Set[string]) map[string]string {
	sharers := map[string]int{}
	for _, name := range groups {
		for _, prefix := range prefixesOf(name) {
			sharers[prefix]++
		}
	}
	folders := map[string]string{}
	for _, name := range groups {
		isFree := func(prefix string) bool {
			return (sharers[prefix] == 1 || prefix == name) && !taken.Has(prefix) && canHoldPackages(prefix)
		}
		// No label has an underscore.
		folders[name] = strings.ReplaceAll(name, ".", "_")
		if i := slices.IndexFunc(prefixesOf(name), isFree); i >= 0 {
			folders[name] = prefixesOf(name)[i]
		}
	}
	return folders
}

func prefixesOf(group string) []string {
	labels := strings.Split(group, ".")
	prefixes := make([]string, len(labels))
	for i := range labels {
		prefixes[i] = strings.Join(labels[:i+1], ".")
	}
	return prefixes
}

// canHoldPackages is false for a name that the go command treats specially, or that Windows reserves.
func canHoldPackages(folder string) bool {
	return !slices.Contains([]string{"internal", "vendor", "testdata"}, folder) && module.CheckImportPath("a/"+folder) == nil
}

// versionFolder returns the name of a version's folder.
func versionFolder(version string) string {
	if canHoldPackages(version) {
		return version
	}
	return version + "_version"
}

// packageName returns the Go name of a version's package.
func packageName(version string) string {
	name := strings.ReplaceAll(version, "-", "")
	if !token.IsIdentifier(name) || slices.Contains([]string{"main", "init", "documentation"}, name) {
		return name + "version"
	}
	return name
}
