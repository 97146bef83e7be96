package tree

import (
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/compare"
	"github.com/crdsmith/crdsmith/internal/output"
)

// Addition is a package that the command does not name, and that a run brings into an
// output from before the lock. That output may have been made without it on purpose.
type Addition struct {
	// Path is the first file that it adds to.
	Path, Source string
	// WidensRole says that the file is a role, which would allow more because of the package.
	WidensRole bool
}

// additions lists each package once for the roles, and once for the other files.
func (r *reconciler) additions(writes []output.Change) []Addition {
	files := map[string]output.File{}
	for _, file := range r.run.Files {
		files[file.Path] = file
	}
	takesOverClients := len(r.clientSources()) > 0 && !r.locksClients
	scope := r.run.Listing.Scope
	isListed := map[Addition]bool{}
	var additions []Addition
	for _, write := range writes {
		file := files[write.Path]
		_, isLocked := r.lock.Outputs[write.Path]
		// Go names its sources, and a manifest does not.
		takesOverManifest := write.Old != nil && !isLocked && filepath.Ext(write.Path) != ".go"
		for _, source := range file.Sources {
			isRole := file.Grants != nil
			isAdded := takesOverManifest || takesOverClients && r.isClients(write.Path) && !slices.Contains(r.clientSources(), source)
			if isRole {
				isAdded = takesOverManifest && r.widens(write.Old, file, source)
			}
			isUnnamed := (isRole || scope.Includes(source)) && !scope.Requests(source)
			addition := Addition{Source: source, WidensRole: isRole}
			if isUnnamed && isAdded && !isListed[addition] {
				isListed[addition] = true
				addition.Path = write.Path
				additions = append(additions, addition)
			}
		}
	}
	return additions
}

// widens reports whether a source allows something that neither the old role nor a named package does.
func (r *reconciler) widens(old []byte, role output.File, source string) bool {
	// A role that cannot be read allows nothing.
	parsed, _ := compare.ParseManifest(PlainText(old))
	expected := parsed.Grants()
	for other, grants := range role.Grants {
		if r.run.Listing.Scope.Requests(other) {
			expected = append(expected, grants...)
		}
	}
	return !compare.HoldsAll(expected, role.Grants[source])
}
