package ownership

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Run is what a run has made, and what it has seen on the way.
type Run struct {
	Listing *load.Listing
	// IsPartial says that the command names its packages.
	IsPartial bool
	// HasWhole says that the config names the packages of a whole run. Otherwise a whole run has all of the module's.
	HasWhole bool
	// Files are to be written.
	Files []output.File
	// Unaffected holds the paths that a whole run would write as well.
	Unaffected []string
	// AffectsClients says that the client family is brought up to date. It is one
	// unit, since its files import each other.
	AffectsClients bool
	// Faulty holds the retained packages with errors, which were not reported.
	Faulty []string
	// Duplicates is load.Program.Duplicates.
	Duplicates []string
	// Inputs holds load.Package.Inputs for each root.
	Inputs map[string][]string
	// Groups are the API groups of the roots.
	Groups []string
	// Active names the targets of the run, and OfNeighbours holds the paths that the
	// others among them make.
	Active, OfNeighbours []string
	// Given holds the paths of files that the run takes as input.
	Given []string
	// Configured holds the folders and files that the config sends output to.
	Configured []string
}

// Verdict is what may be done to the disk.
type Verdict struct {
	// Changes are the writes and deletions, without those of the lock.
	Changes []output.Change
	Stale   []string
	// Leftovers stay, although no generator made them in this run.
	Leftovers []Leftover
	// Widenings is empty if the config says which packages count.
	Widenings []Widening
	// Folders are the folders in which a killed run may have left temporary files.
	Folders []string

	// These are for NextLock.
	forgotten []string
	written   *lock.Lock
}

// Leftover is a file that looks stale but cannot be proven to be.
type Leftover struct {
	Path string
	// Source is the package that cannot be read, for Cause. Without one, nothing
	// claims the file.
	Source, Cause string
	// IsDisplaced says that the lock claims the file, but no setting leads there any more.
	IsDisplaced bool
	// Generator, if set, is turned off, and Files are all that it has left.
	Generator string
	Files     []string
}

// reconciler applies the rules to one run.
type reconciler struct {
	*Disk
	run    Run
	report *diag.List
	// planned holds the paths that the run makes, reads or leaves to a whole run.
	planned map[string]bool
	// lacking says why each source cannot be read in full, or is empty.
	lacking       map[string]string
	clientSources func() []string
	verdict       Verdict
}

// Reconcile returns what to write and delete, and reports what stands in the way.
func (d *Disk) Reconcile(run Run, report *diag.List) (Verdict, error) {
	r := &reconciler{Disk: d, run: run, report: report, planned: map[string]bool{}, lacking: map[string]string{}}
	r.clientSources = sync.OnceValue(func() []string {
		var sources []string
		for path, record := range d.records {
			if d.isClients(path) {
				sources = append(sources, record.sources...)
			}
		}
		return sets.List(sets.New(sources...))
	})
	for _, file := range run.Files {
		r.planned[file.Path] = true
	}
	for _, path := range slices.Concat(run.Unaffected, run.OfNeighbours, run.Given) {
		r.planned[path] = true
	}
	writes, err := output.Plan(d.withoutSurveyed(run.Files), nil)
	if err != nil {
		return Verdict{}, err
	}
	r.guardWrites(writes)
	r.judgeLeftovers()
	if run.IsPartial && !run.HasWhole {
		r.verdict.Widenings = r.widenings(writes)
	}

	deletions, err := output.Plan(nil, r.verdict.Stale)
	r.verdict.Changes = append(deletions, writes...)
	r.noteLockChanges()
	r.verdict.Folders = r.folders()
	return r.verdict, err
}

// withoutSurveyed leaves out the files that Survey has read, and found just as they are to be.
func (d *Disk) withoutSurveyed(files []output.File) []output.File {
	return slices.DeleteFunc(slices.Clone(files), func(file output.File) bool {
		existing := d.goFiles[file.Path]
		return existing != nil && bytes.Equal(existing.content, file.Content)
	})
}

func (r *reconciler) folders() []string {
	folders := []string{r.module.Dir}
	for _, place := range r.places {
		if place.Dir != "" {
			folders = append(folders, place.Dir)
		}
	}
	paths := slices.Concat(slices.Collect(maps.Keys(r.planned)), slices.Collect(maps.Keys(r.records)))
	for _, path := range paths {
		folders = append(folders, filepath.Dir(path))
	}
	for _, p := range r.run.Listing.Roots {
		if p.Owned {
			folders = append(folders, p.Dir)
		}
	}
	return sets.List(sets.New(folders...))
}
