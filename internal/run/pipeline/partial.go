package pipeline

import (
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// A partial run is one whose command names packages, as in crdsmith generate ./api/v2. It builds the
// model of a whole run, and then keeps only the files and findings that the named packages affect.
// So it cannot write a file that a whole run would write otherwise: the CRD that it writes for v2
// still has v1.

// history is what the lock adds to a run's view of its packages: a file on the disk may have come
// from a package that the command does not name, or from one that is gone. It is empty if the run
// reads only the named packages, so that the second run has the cache key of the first.
type history struct {
	// Recorded holds, by generator, the packages that no pattern matches and that
	// its files were made from.
	Recorded map[string][]string
	// AffectedFiles holds the files that a requested or deleted package has had a part in,
	// and AffectsClients says that of the client family.
	AffectedFiles  []string
	AffectsClients bool
}

// retainsRoots reports whether the run has roots besides the requested packages.
func (r *run) retainsRoots() bool { return len(r.listing.Requested()) < len(r.listing.Roots) }

func (r *run) readHistory() history {
	h := history{Recorded: map[string][]string{}, AffectsClients: !r.NamesPackages}
	if !r.retainsRoots() {
		h.AffectsClients = true
		return h
	}
	isAffected := func(source string) bool { return r.listing.Scope.Requests(source) || r.listing.IsGone(source) }
	// A whole run rewrites a dependency's client, so its CRD must follow.
	isDependency := func(source string) bool {
		_, isOwn := r.Module.DirOf(source)
		return !isOwn && !r.NamesPackages
	}
	for _, g := range r.selected {
		sources := r.disk.Sources(r.familyOf(g).names()...)
		h.Recorded[g.Name] = slices.DeleteFunc(slices.Clone(sources), r.listing.Scope.Includes)
		if isClient(g) {
			h.AffectsClients = h.AffectsClients || slices.ContainsFunc(sources, isAffected)
			continue
		}
		for path, sources := range r.disk.Recorded(g.Name) {
			if len(sources) > 1 && slices.ContainsFunc(sources, isAffected) || slices.ContainsFunc(sources, isDependency) {
				h.AffectedFiles = append(h.AffectedFiles, path)
			}
		}
	}
	slices.Sort(h.AffectedFiles)
	return h
}

// part is the share of the model that a run answers for.
type part struct {
	jobs       []job
	unaffected []string
	clients    bool
	// packages holds the requested ones, the other sources of the jobs, and what the
	// types of all those need.
	packages map[*load.Package]bool
}

// affectedPart picks the jobs to render. A job is affected if a named package is among its sources,
// now or by the lock. One such job of a client generator affects the whole family.
func (a *analysis) affectedPart(jobs []job) part {
	isAffected := func(j job) bool {
		return slices.ContainsFunc(j.Sources, a.prog.Scope.Requests) || slices.Contains(a.run.history.AffectedFiles, j.Path)
	}
	affected := part{clients: a.run.history.AffectsClients}
	for _, j := range jobs {
		affected.clients = affected.clients || isClient(j.generator) && isAffected(j)
	}
	isWritten := func(j job) bool { return isAffected(j) || isClient(j.generator) && affected.clients }

	var sources []string
	for _, j := range jobs {
		if isWritten(j) {
			sources = append(sources, j.Sources...)
		}
	}
	affected.packages = a.affectedPackages(sources)

	// Go for one package does not compile without that for the packages below it.
	dirs := map[string]bool{}
	for p := range affected.packages {
		dirs[p.Dir] = p.Checked()
	}
	for _, j := range jobs {
		isBelow := filepath.Ext(j.Path) == ".go" && !isClient(j.generator) && dirs[filepath.Dir(j.Path)]
		if isWritten(j) || isBelow || len(j.Sources) == 0 && !isClient(j.generator) {
			affected.jobs = append(affected.jobs, j)
		} else {
			affected.unaffected = append(affected.unaffected, j.Path)
		}
	}
	return affected
}

// affectedPackages returns the requested packages and the given sources, with the imports
// of those that have API types.
func (a *analysis) affectedPackages(sources []string) map[*load.Package]bool {
	sources = sets.List(sets.New(sources...))
	var roots, withTypes []*load.Package
	for _, p := range a.unit.listing.Roots {
		if _, isSource := slices.BinarySearch(sources, p.Path); !isSource && p.Role != load.Requested {
			continue
		}
		roots = append(roots, p)
		if p.Checked() || a.prog.Broken {
			withTypes = append(withTypes, p)
		}
	}
	affected := a.prog.WithImports(withTypes...)
	for _, p := range roots {
		affected[p] = true
	}
	return affected
}

// findingsAbout returns the findings that a run answers for, and the retained packages whose
// errors it leaves to their own runs.
func (a *analysis) findingsAbout(affected map[*load.Package]bool) (findings []diag.Diagnostic, faulty []string) {
	byDir := map[string]*load.Package{}
	for _, p := range a.prog.Parsed() {
		byDir[p.Dir] = p
	}
	asked := a.affectedPackages(nil)
	hasErrors := map[*load.Package]bool{}
	for _, d := range a.report.Sorted() {
		switch p := byDir[filepath.Dir(d.Pos.Filename)]; {
		case p == nil || asked[p]:
			findings = append(findings, d)
		case d.Severity != diag.Error:
		case affected[p]:
			d.Message += " (this package adds to the same files; to leave it out, set packages in crdsmith.yaml)"
			findings = append(findings, d)
		default:
			hasErrors[p] = true
		}
	}
	for _, p := range a.unit.listing.Roots {
		isBroken := !slices.Contains(a.prog.Roots, p) && !slices.Contains(a.prog.Duplicates, p.Path)
		if !affected[p] && (isBroken || a.reachesAny(p, hasErrors)) {
			faulty = append(faulty, p.Path)
		}
	}
	return findings, faulty
}

// reachesAny reports whether a package or one that its types come from is in a set.
func (a *analysis) reachesAny(p *load.Package, set map[*load.Package]bool) bool {
	if len(set) == 0 || !p.Checked() {
		return set[p]
	}
	for reached := range a.prog.WithImports(p) {
		if set[reached] {
			return true
		}
	}
	return false
}

// requestedCRDs returns the CRDs that are made from markers, and have a version in a requested package.
func (a *analysis) requestedCRDs() []*schema.CRD {
	if a.model == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(a.model.CRDs), func(crd *schema.CRD) bool {
		return !crd.IsRequested() || crd.Origin != schema.FromMarkers
	})
}
