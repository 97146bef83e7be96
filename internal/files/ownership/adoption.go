package ownership

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/server/grants"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// A project that switches to crdsmith has files from controller-gen and code-generator, and no lock.
// This file has all that such a first run needs: which of those files it may replace, which
// packages they came from, and which of them look stale. None of them is ever deleted.

// replaces reports whether a Go file is by a tool that the place's generator stands
// in for. Such a tool may have a version or a suffix in its name.
func (p Place) replaces(h header) bool {
	return slices.ContainsFunc(p.Replaces, func(tool string) bool { return strings.HasPrefix(h.writer, tool) })
}

// recognizes reports whether a file that is not Go is plainly a generator's output.
func (d *Disk) recognizes(path string, content, fresh []byte) bool {
	text := PlainText(content)
	return slices.ContainsFunc(d.placesOf(path), func(place Place) bool {
		return place.Recognizes != nil && place.Recognizes(text, string(fresh))
	})
}

// recordFromIndex notes the packages of another tool's clientset, so that a run over fewer packages keeps their clients.
func (d *Disk) recordFromIndex(file *goFile) {
	for _, place := range d.placesOf(file.path) {
		if place.Index == file.path && place.replaces(file.header) {
			d.records[file.path] = record{sources: d.importedAPIs(file)}
		}
	}
}

// importedAPIs returns the API packages that another tool's index file imports.
func (d *Disk) importedAPIs(file *goFile) []string {
	var apis []string
	for _, importPath := range file.imports() {
		firstElement, _, _ := strings.Cut(importPath, "/")
		dir, isOwn := d.module.DirOf(importPath)
		isStandard := !isOwn && !strings.Contains(firstElement, ".")
		isGenerated := slices.ContainsFunc(d.places, func(place Place) bool {
			return isOwn && place.IsTree && load.Within(place.Dir, dir)
		})
		if !isStandard && !IsMachinery(importPath) && !isGenerated {
			apis = append(apis, importPath)
		}
	}
	return apis
}

// IsMachinery reports whether a package is one that all clients import, whatever their API.
func IsMachinery(importPath string) bool {
	return strings.HasPrefix(importPath, "k8s.io/apimachinery/") || strings.HasPrefix(importPath, "k8s.io/client-go/")
}

// possibleSources is sourcesOf, except for a manifest that nothing records. Such a manifest may
// have come from any package, also from one that is broken now.
func (r *reconciler) possibleSources(path string) []string {
	if _, isRecorded := r.records[path]; isRecorded || filepath.Ext(path) == ".go" {
		return r.sourcesOf(path)
	}
	broken := slices.Clone(r.run.Faulty)
	for source, failure := range r.run.Listing.Failures {
		if failure != load.AllExcluded {
			broken = append(broken, source)
		}
	}
	return sets.List(sets.New(broken...))
}

// looksLeftOver tells an unclaimed file that was probably generated for this module
// from one that came with someone else's code.
func (r *reconciler) looksLeftOver(path string) bool {
	if r.records[path].isClaimed {
		return true
	}
	if filepath.Ext(path) != ".go" {
		content, _ := os.ReadFile(path)
		isOurs := func(place Place) bool {
			return place.IsOfGroups == nil || place.IsOfGroups(PlainText(content), r.run.Groups)
		}
		return !r.run.IsPartial && slices.ContainsFunc(r.placesOf(path), isOurs) && r.recognizes(path, content, nil)
	}
	if r.isUsers(r.goFile(path)) {
		return false
	}
	if r.isInTree(path) {
		return r.run.AffectsClients
	}
	source := r.module.PathOf(filepath.Dir(path))
	declaresAPI := len(r.run.Inputs[source]) > 0 && r.run.Listing.Scope.Requests(source)
	return r.run.Listing.IsGone(source) || declaresAPI && r.whyLacking(source) == ""
}

// Widening is a package that the command does not name, and whose rules would be new to a role
// that the lock does not list. The role may have been made without that package on purpose.
type Widening struct{ Role, Source string }

func (r *reconciler) widenings(writes []output.Change) []Widening {
	var all []Widening
	for _, role := range r.run.Files {
		at := slices.IndexFunc(writes, func(write output.Change) bool { return role.Grants != nil && write.Path == role.Path })
		if _, isLocked := r.lock.Outputs[role.Path]; at < 0 || isLocked || writes[at].Old == nil {
			continue
		}
		expected := grants.InManifest(writes[at].Old)
		for source, granted := range role.Grants {
			if r.run.Listing.Scope.Requests(source) {
				expected = append(expected, granted...)
			}
		}
		for _, source := range role.Sources {
			if !grants.HoldsAll(expected, role.Grants[source]) {
				all = append(all, Widening{role.Path, source})
			}
		}
	}
	return all
}
