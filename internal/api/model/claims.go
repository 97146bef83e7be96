package model

import (
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Claims are what the clients of one model take for granted of the run's other packages.
//
// A large run builds a model for each API group. Such a model cannot see whether another group wants the same
// Go name or folder, or gives a builder to a struct that both hold. So it chooses as if it were alone, and
// records each choice. If the claims of all models agree, one model of all groups would have chosen the
// same. If they do not, the run has to build that one model.
type Claims struct {
	// Names holds what each name is taken for. Two models agree on a name if they take it for the same things.
	Names map[string][]string
	// MarkedModules are the Go modules in which some kind asks for a client. There the other kinds get none.
	MarkedModules []string
}

func (c *Claims) take(name, owner string) {
	if c.Names == nil {
		c.Names = map[string][]string{}
	}
	if at, isTaken := slices.BinarySearch(c.Names[name], owner); !isTaken {
		c.Names[name] = slices.Insert(c.Names[name], at, owner)
	}
}

// Agree reports whether the models of a run's parts add up to one model of the run. Each was built with
// the given Clients.MarkedModules.
func Agree(all []Claims, markedModules []string) bool {
	owners, marked := map[string][]string{}, sets.New[string]()
	for _, claims := range all {
		marked.Insert(claims.MarkedModules...)
		for name, own := range claims.Names {
			if others, isTaken := owners[name]; isTaken && !slices.Equal(others, own) {
				return false
			}
			owners[name] = own
		}
	}
	return marked.Equal(sets.New(markedModules...))
}

// claimNames is called before and after groups are renamed. The old names count too: in one model of all groups,
// they would clash with the names of other groups, and have those groups renamed.
func (b *builder) claimNames(all []*GroupVersion) {
	for _, gv := range all {
		b.claims.take("group "+gv.Group, gv.Package)
		b.claims.take("folder "+gv.GroupFolder, gv.Package)
		b.claims.take("accessor "+strings.ToLower(gv.GroupName), gv.Package)
		if gv.Alias != "" {
			b.claims.take("alias "+gv.Alias, gv.Package)
			b.claims.take("builders in "+gv.Apply.Path, gv.Package)
		}
	}
}

// claimIfOutside records the model's assumption that a package is outside the clientset, and so has no builders of
// its own.
func (a *applyBuilder) claimIfOutside(importPath string) {
	if a.homes[importPath] == nil {
		a.claims.take("structs of "+importPath, "outside the clientset")
	}
}

// The functions below guess from the text of packages which models would disagree. A wrong guess costs only time.

// LikelyMarkedModules guesses Claims.MarkedModules for a whole run.
func LikelyMarkedModules(listing *load.Listing, outlines map[*load.Package]*load.Outline) []string {
	marked := sets.New[string]()
	for _, p := range listing.Roots {
		asks := outlines[p].MayHave(markers.Genclient, markers.Resource) && !outlines[p].MayHave(markers.Imported)
		if asks && listing.Scope.Includes(p.Path) {
			marked.Insert(moduleOf(p))
		}
	}
	return sets.List(marked)
}

// LikelyNames guesses what a package's folder and accessor are called in the clientset. It
// returns nil if the package is unlikely to have any part in that.
func LikelyNames(p *load.Package, outline *load.Outline, scope *load.Scope) []string {
	inRequest, inWhole := scope.Names(p.Path)
	if len(outline.Groups) == 0 && !outline.MayHave(markers.Genclient) && !inRequest && !inWhole {
		return nil
	}
	names := []string{packageName(path.Base(path.Dir(p.Path)))}
	for _, group := range outline.Groups {
		label, _, _ := strings.Cut(group, ".")
		names = append(names, packageName(label))
	}
	return names
}
