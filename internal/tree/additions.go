package tree

import (
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/output"
)

// Addition is a package that the command does not name, and that a run brings into an
// output from before the lock. That output may have been made without it on purpose.
type Addition struct {
	// Path is the first file that it adds to.
	Path, Source string
}

// additions lists each package once.
func (r *reconciler) additions(writes []output.Change) []Addition {
	sourcesOf := map[string][]string{}
	for _, file := range r.run.Files {
		sourcesOf[file.Path] = file.Sources
	}
	takesOverClients := len(r.clientSources()) > 0 && !r.locksClients
	scope := r.run.Listing.Scope
	isListed := map[string]bool{}
	var additions []Addition
	for _, write := range writes {
		_, isLocked := r.lock.Outputs[write.Path]
		// Go names its sources, and a manifest does not.
		takesOverManifest := write.Old != nil && !isLocked && filepath.Ext(write.Path) != ".go"
		for _, source := range sourcesOf[write.Path] {
			joinsClients := takesOverClients && r.isClients(write.Path) && !slices.Contains(r.clientSources(), source)
			isUnnamed := scope.Includes(source) && !scope.Requests(source)
			if isUnnamed && !isListed[source] && (takesOverManifest || joinsClients) {
				isListed[source] = true
				additions = append(additions, Addition{Path: write.Path, Source: source})
			}
		}
	}
	return additions
}
