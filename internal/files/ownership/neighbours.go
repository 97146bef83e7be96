package ownership

import (
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Targets may share a folder, so the lock says which of them wrote each file. A name
// counts only while that target exists and still writes there.

// Neighbour is another target of the project.
type Neighbour struct {
	Name string
	// Outputs are the outputs that the neighbour's own settings give, whatever the flags of this run.
	Outputs []output.Destination
}

// otherWriters returns the neighbours that the lock names for a file.
func (d *Disk) otherWriters(path string) []string {
	var names []string
	for _, n := range d.neighbours {
		if slices.Contains(d.lock.Targets[path], n.Name) && output.AnyHolds(n.Outputs, path) {
			names = append(names, n.Name)
		}
	}
	return names
}

func (d *Disk) hasWritten(path string) bool { return slices.Contains(d.lock.Targets[path], d.name) }

// isNeighbours reports whether only other targets have written a file.
func (d *Disk) isNeighbours(path string) bool {
	return !d.hasWritten(path) && len(d.otherWriters(path)) > 0
}

// possibleWriters is otherWriters, or for a file without a known writer, all the
// neighbours that could have made it.
func (d *Disk) possibleWriters(path string) []string {
	names := d.otherWriters(path)
	if len(names) > 0 || d.hasWritten(path) {
		return names
	}
	for _, n := range d.neighbours {
		if output.AnyHolds(n.Outputs, path) {
			names = append(names, n.Name)
		}
	}
	return names
}

func (d *Disk) isSurelyOwn(path string) bool {
	return d.hasWritten(path) || len(d.possibleWriters(path)) == 0
}

// isLeftToNeighbours reports whether the run has no say on a file that it does not make.
func (r *reconciler) isLeftToNeighbours(path string) bool {
	return r.isNeighbours(path) || r.firstIdle(r.possibleWriters(path)) != ""
}

// firstIdle returns one of the targets that is not part of the run, or "".
func (r *reconciler) firstIdle(names []string) string {
	for _, name := range names {
		if !slices.Contains(r.run.Active, name) {
			return name
		}
	}
	return ""
}

// idleWriter returns a target outside the run that may have made a file with no known
// writer, or "". Code beside the types of the run's own packages is the same from any.
func (r *reconciler) idleWriter(path string) string {
	p := r.run.Listing.PackageIn(filepath.Dir(path))
	isOfOwnPackage := p != nil && r.run.Listing.Scope.Includes(p.Path) && filepath.Ext(path) == ".go" && !r.isInTree(path)
	if r.hasWritten(path) || isOfOwnPackage {
		return ""
	}
	return r.firstIdle(r.possibleWriters(path))
}
