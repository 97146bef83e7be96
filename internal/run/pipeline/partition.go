package pipeline

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// A run is cut into units, which are worked on side by side and cached one by one. The files and findings of
// a unit must not depend on any other unit, so two roots share a unit if
//
//   - they are of one API group, since a CRD has all its versions and a group's names must not clash;
//   - one holds types of the other, unless the outcome of the used package cannot depend on its users;
//   - both add to a file such as the role; or
//   - the run has clients, and the clients of the two are likely to want the same name, or the apply builders of
//     one root hold builders of the other.
//
// All of that is told from the text of the packages, so that a cached run parses nothing. The last point is only a
// guess, which unitsDisagree checks afterwards. If a generator has to see all packages, the whole run is one unit.

// partition returns the units of a run, in the order of their first roots.
func (r *run) partition() []*unit {
	whole := []*unit{{run: r, listing: r.listing}}
	// Whether a partial run writes clients at all depends on every kind.
	hasPartialClients := r.interest.Clients && r.retainsRoots()
	if r.isUncut || hasPartialClients || len(r.listing.Roots) < 2 || slices.ContainsFunc(r.selected, r.alwaysSpansAll) {
		return whole
	}
	outlines := r.listing.Outlines(r.files)
	ties, gathered := ties{}, sets.New[*load.Package]()
	for _, p := range r.listing.Roots {
		// Whether an imported CRD earns a note depends on the CRDs beside it.
		if r.target.WritesImportedCRDs() && outlines[p].MayHave(markers.Imported) {
			return whole
		}
		for _, g := range r.selected {
			if g.Trigger != nil && outlines[p].MayHave(g.Trigger) {
				return whole
			}
			if g.Span != nil && g.Span(r.target) == gen.MarkedPackages && outlines[p].MayHave(g.Markers...) {
				gathered.Insert(p)
			}
		}
	}
	ties.join(gathered.UnsortedList()...)
	r.tieGroups(ties, outlines)
	r.tieUsers(ties, outlines)
	r.tieRetained(ties)
	if r.interest.Clients {
		r.tieClients(ties, outlines)
	}

	var units []*unit
	for _, roots := range groupBy(r.listing.Roots, ties.leaderOf) {
		part := r.listing.Part(sets.New(roots...), r.listing.Visible(roots, outlines))
		units = append(units, &unit{run: r, listing: part, isLast: gathered.HasAny(roots...)})
	}
	if len(units) == 1 {
		return whole
	}
	r.markedModules = model.LikelyMarkedModules(r.listing, outlines)
	return units
}

// alwaysSpansAll is false for a generator that has nothing to do until a package has its Trigger.
func (r *run) alwaysSpansAll(g *gen.Generator) bool {
	if g.Trigger != nil && !r.Config.Runs(g.Name) {
		return false
	}
	return g.Span == nil || g.Span(r.target) == gen.AllPackages
}

func (r *run) tieGroups(t ties, outlines map[*load.Package]*load.Outline) {
	first := map[string]*load.Package{}
	for _, p := range r.listing.Roots {
		for _, group := range outlines[p].Groups {
			if first[group] == nil {
				first[group] = p
			}
			t.join(first[group], p)
		}
	}
}

// tieUsers joins each API package with the packages whose types it may hold, if the outcome of a used package can
// depend on its users. That is so in three cases:
//
//   - The used package has no deepcopy markers, so it gets just the methods that its users need.
//   - It has one of crdsmith's markers that is an error if no kind uses the marked type or field.
//   - It is retained, so it gets its files only along with a requested package.
func (r *run) tieUsers(t ties, outlines map[*load.Package]*load.Outline) {
	declaringAPI := markers.Where(func(d *markers.Definition) bool { return d.DeclaresAPI })
	needingUse := markers.Where(func(d *markers.Definition) bool { return d.IfUnused != "" })
	tied := sets.New[*load.Package]()
	for p, outline := range outlines {
		if p.Role != load.Requested || p.Owned && (!outline.CopiesAllTypes || outline.MayHave(needingUse...)) {
			tied.Insert(p)
		}
	}
	if tied.Len() == 0 {
		return
	}
	withAPI := slices.DeleteFunc(slices.Clone(r.listing.Roots), func(p *load.Package) bool { return !outlines[p].MayHave(declaringAPI...) })
	r.tieToUsed(t, outlines, withAPI, tied)
}

// tieToUsed joins each of the users with those of the candidates that it can see.
func (r *run) tieToUsed(t ties, outlines map[*load.Package]*load.Outline, users []*load.Package, candidates sets.Set[*load.Package]) {
	// The packages of a unit stay together, so it does not matter which of them is the user.
	for _, ofUnit := range groupBy(users, t.leaderOf) {
		for used := range r.listing.Visible(ofUnit, outlines) {
			if candidates.Has(used) {
				t.join(ofUnit[0], used)
			}
		}
	}
}

// tieRetained joins each requested package with the retained ones that it imports, even for a function alone.
// The requested package would not compile without their generated code, so the run writes that code too.
func (r *run) tieRetained(t ties) {
	if !r.retainsRoots() {
		return
	}
	for _, users := range groupBy(r.listing.Requested(), t.leaderOf) {
		for imported := range r.listing.WithImports(users...) {
			if imported.Role == load.Retained {
				t.join(users[0], imported)
			}
		}
	}
}

// tieClients joins the packages whose clients are likely to depend on each other.
func (r *run) tieClients(t ties, outlines map[*load.Package]*load.Outline) {
	first, members := map[string]*load.Package{}, sets.New[*load.Package]()
	for _, p := range r.listing.Roots {
		for _, name := range model.LikelyNames(p, outlines[p], r.listing.Scope) {
			first[name] = cmp.Or(first[name], p)
			t.join(first[name], p)
			members.Insert(p)
		}
	}
	r.tieToUsed(t, outlines, members.UnsortedList(), members)
}

// unitsDisagree reports whether the units, each by itself, have chosen other clients than one unit would.
func (r *run) unitsDisagree() bool {
	if len(r.units) == 1 || slices.ContainsFunc(r.units, (*unit).isBroken) {
		return false
	}
	var claims []model.Claims
	for _, u := range r.units {
		claims = append(claims, u.outcome.Claims)
	}
	return !model.Agree(claims, r.markedModules)
}

// ties is a disjoint set. Each package leads towards the one that stands for its set.
type ties map[*load.Package]*load.Package

func (t ties) leaderOf(p *load.Package) *load.Package {
	if t[p] == nil {
		return p
	}
	t[p] = t.leaderOf(t[p])
	return t[p]
}

func (t ties) join(packages ...*load.Package) {
	for _, p := range packages {
		if first, own := t.leaderOf(packages[0]), t.leaderOf(p); first != own {
			t[own] = first
		}
	}
}
