package importer

import (
	"go/token"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
)

// ChosenName is an entry of import-names.
type ChosenName struct {
	// Path is such as Gateway.spec.listeners[*].
	Path, Name string
	Pos        token.Position
}

// chosenNames holds those entries for all packages of an import.
type chosenNames struct {
	all    []ChosenName
	report *diag.List

	// otherKinds are the kinds that the folder has in groups outside the request.
	otherKinds sets.Set[string]

	mu sync.Mutex
	// paths holds the paths of all structs and enums, if import-names has any entry.
	paths sets.Set[string]
}

func newChosenNames(all []ChosenName, report *diag.List) *chosenNames {
	for _, entry := range all {
		if !token.IsIdentifier(entry.Name) || !token.IsExported(entry.Name) {
			report.Addf(diag.BadConfig, entry.Pos, "import-names: %q is no exported Go name; write one such as %s", entry.Name, identifier(entry.Name))
		}
	}
	return &chosenNames{all: all, report: report, paths: sets.New[string]()}
}

// of returns the entry for a struct or enum, or nil.
func (c *chosenNames) of(s *shape) *ChosenName {
	if len(c.all) == 0 {
		return nil
	}
	path := s.path()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.paths.Insert(path)
	if i := slices.IndexFunc(c.all, func(entry ChosenName) bool { return entry.Path == path }); i >= 0 {
		return &c.all[i]
	}
	return nil
}

// reaches reports whether an entry is about a place, or about one below it.
func (c *chosenNames) reaches(s *shape) bool {
	if len(c.all) == 0 {
		return false
	}
	path := s.path()
	return slices.ContainsFunc(c.all, func(entry ChosenName) bool {
		rest, isBelow := strings.CutPrefix(entry.Path, path)
		return isBelow && (rest == "" || rest[0] == '.' || rest[0] == '[')
	})
}

// reportUnmatched passes over an entry that may be meant for another import. The kind of such an entry is in
// another group, or is unlike every kind of the request.
func (c *chosenNames) reportUnmatched(groups []*group) {
	var kinds []string
	imported := sets.New[string]()
	for _, g := range groups {
		for _, crd := range g.crds {
			kinds = append(kinds, crd.Spec.Names.Kind)
		}
		for _, found := range g.previous {
			imported = imported.Union(sets.KeySet(found.kinds()))
		}
	}
	for _, entry := range c.all {
		kind, _, _ := strings.Cut(entry.Path, ".")
		switch likely := suggest.Close(kind, kinds); {
		case c.paths.Has(entry.Path) || c.otherKinds.Has(kind):
		case slices.Contains(kinds, kind):
			c.report.Addf(diag.BadConfig, entry.Pos, "import-names: %s is no struct or enum below a kind; %s",
				entry.Path, c.hintFor(entry.Path))
		case likely != "" && !imported.Has(kind):
			c.report.Add(diag.New(diag.BadConfig, entry.Pos, "import-names: this import has no kind %s; did you mean %s?", kind, likely).AsWarning())
		}
	}
}

func (c *chosenNames) hintFor(path string) string {
	likely := suggest.Close(path, sets.List(c.paths))
	if c.paths.Has(path + "[*]") {
		likely = path + "[*]"
	}
	if likely == "" {
		return "write a path such as Gateway.spec.listeners[*]"
	}
	return "did you mean " + likely + "?"
}
