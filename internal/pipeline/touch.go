package pipeline

import (
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/sorted"
)

// A partial run builds the model of a whole run, and then keeps only the files and
// findings that its own packages have a part in. So it cannot write a file that a
// whole run would write otherwise.

// history is what the recorded files add to a run's view of its packages. It is
// empty unless there are retained roots, and so does not change the cache key of
// the run after the first.
type history struct {
	// Recorded holds, by generator, the packages that no pattern matches and that
	// its files were made from.
	Recorded map[string][]string
	// Due holds the files that a requested or deleted package has had a part in,
	// and ClientsAreDue says that of the client family.
	Due           []string
	ClientsAreDue bool
}

func (r *run) history() history {
	h := history{Recorded: map[string][]string{}, ClientsAreDue: !r.NamesPackages}
	if len(r.listing.Requested()) == len(r.listing.Roots) {
		h.ClientsAreDue = true
		return h
	}
	isDue := func(source string) bool { return r.listing.Scope.Requests(source) || r.listing.IsGone(source) }
	// A whole run rewrites a dependency's client, so its CRD must follow.
	isDependency := func(source string) bool {
		_, isOwn := r.Module.DirOf(source)
		return !isOwn && !r.NamesPackages
	}
	for _, g := range r.selected {
		family := selection{g}
		if g.IsClient {
			family = r.present.where(func(other *gen.Generator) bool { return other.IsClient })
		}
		sources := r.tree.Sources(family...)
		h.Recorded[g.Name] = slices.DeleteFunc(slices.Clone(sources), r.listing.Scope.Includes)
		if g.IsClient {
			h.ClientsAreDue = h.ClientsAreDue || slices.ContainsFunc(sources, isDue)
			continue
		}
		for path, sources := range r.tree.Recorded(g) {
			if len(sources) > 1 && slices.ContainsFunc(sources, isDue) || slices.ContainsFunc(sources, isDependency) {
				h.Due = append(h.Due, path)
			}
		}
	}
	slices.Sort(h.Due)
	return h
}

// touch is the part of the model that a run answers for.
type touch struct {
	jobs      []job
	untouched []string
	clients   bool
	// packages holds the requested ones, the other sources of the jobs, and what the
	// types of all those need.
	packages map[*load.Package]bool
}

func (a *analysis) touch(jobs []job) touch {
	isDue := func(j job) bool {
		return slices.ContainsFunc(j.Sources, a.prog.Scope.Requests) || slices.Contains(a.run.past.Due, j.Path)
	}
	t := touch{clients: a.run.past.ClientsAreDue}
	for _, j := range jobs {
		t.clients = t.clients || j.generator.IsClient && isDue(j)
	}
	isTouched := func(j job) bool { return isDue(j) || j.generator.IsClient && t.clients }

	var sources []string
	for _, j := range jobs {
		if isTouched(j) {
			sources = append(sources, j.Sources...)
		}
	}
	t.packages = a.concerned(sources)

	// Go for one package does not compile without that for the packages below it.
	dirs := map[string]bool{}
	for p := range t.packages {
		dirs[p.Dir] = p.Checked()
	}
	for _, j := range jobs {
		isBelow := filepath.Ext(j.Path) == ".go" && !j.generator.IsClient && dirs[filepath.Dir(j.Path)]
		if isTouched(j) || isBelow || len(j.Sources) == 0 && !j.generator.IsClient {
			t.jobs = append(t.jobs, j)
		} else {
			t.untouched = append(t.untouched, j.Path)
		}
	}
	return t
}

// concerned returns the requested packages and the given sources, with the imports
// of those that have API types.
func (a *analysis) concerned(sources []string) map[*load.Package]bool {
	sources = sorted.Union(sources)
	var roots, withTypes []*load.Package
	for _, p := range a.run.listing.Roots {
		if _, isSource := slices.BinarySearch(sources, p.Path); !isSource && p.Role != load.Requested {
			continue
		}
		roots = append(roots, p)
		if p.Checked() || a.prog.Broken {
			withTypes = append(withTypes, p)
		}
	}
	concerned := a.prog.WithImports(withTypes...)
	for _, p := range roots {
		concerned[p] = true
	}
	return concerned
}

// sift returns the findings that a run answers for, and the retained packages whose
// errors it leaves to their own runs.
func (a *analysis) sift(concerned map[*load.Package]bool) (findings []diag.Diagnostic, faulty []string) {
	byDir := map[string]*load.Package{}
	for _, p := range a.prog.Parsed() {
		byDir[p.Dir] = p
	}
	asked := a.concerned(nil)
	hasErrors := map[*load.Package]bool{}
	for _, d := range a.report.Sorted() {
		switch p := byDir[filepath.Dir(d.Pos.Filename)]; {
		case p == nil || asked[p]:
			findings = append(findings, d)
		case d.Severity != diag.Error:
		case concerned[p]:
			d.Message += " (this package adds to the same files; to leave it out, set packages in crdsmith.yaml)"
			findings = append(findings, d)
		default:
			hasErrors[p] = true
		}
	}
	for _, p := range a.run.listing.Roots {
		isBroken := !slices.Contains(a.prog.Roots, p) && !slices.Contains(a.prog.Rivals, p.Path)
		if !concerned[p] && (isBroken || a.reachesAny(p, hasErrors)) {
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

// requestedCRDs returns those that are made from markers, with a version in a requested package.
func (a *analysis) requestedCRDs() []*schema.CRD {
	if a.model == nil {
		return nil
	}
	return requestedOf(a.model.CRDs)
}

func requestedOf(crds []*schema.CRD) []*schema.CRD {
	return slices.DeleteFunc(slices.Clone(crds), func(crd *schema.CRD) bool {
		return !crd.IsRequested() || crd.Origin != schema.FromMarkers
	})
}
