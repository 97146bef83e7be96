package pipeline

import (
	"bytes"
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// outcome is all that comes from parsing a unit, and so all that is cached. That of a run is the sum of its units'.
type outcome struct {
	Files    []output.File
	Findings []diag.Diagnostic
	Silences []diag.Silence
	// IsBroken says that a requested package does not parse, so that there is nothing but those findings.
	IsBroken bool
	// IsRefused says that a fatal finding has kept the files from being rendered.
	IsRefused bool
	// Symbols describes the Go files among Files.
	Symbols     []symbols.File
	APIPackages []apiPackage
	// Resources are the resources of the unit's CRDs, which the unit with the roles needs.
	Resources []lint.Resource

	// Claims and Clients are what the client family needs to know of a unit.
	Claims  model.Claims
	Clients []clientSummary
	// NamedAfterFolder says, by import path, whether the files import a package without an alias because it is named
	// after its folder. The unit may not see that package, so its key does not cover the name.
	NamedAfterFolder map[string]bool

	// Briefs are set in place of the files for a Query.
	Briefs []Brief

	// These are for ownership.Run.
	Unaffected, Faulty, Duplicates, Groups []string
	AffectsClients                         bool
	Inputs                                 map[string][]string

	// RanEveryCheck and FoundNoAPI are for lint.Outcome.
	RanEveryCheck, FoundNoAPI bool
	// Names is nil unless the run has read all that its settings could name.
	Names *lint.Names
}

func (o *outcome) add(other outcome) {
	o.Files = append(o.Files, other.Files...)
	o.Findings = append(o.Findings, other.Findings...)
	o.Clients = append(o.Clients, other.Clients...)
	o.IsRefused = o.IsRefused || other.IsRefused
	o.Silences = append(o.Silences, other.Silences...)
	o.Symbols = append(o.Symbols, other.Symbols...)
	o.APIPackages = append(o.APIPackages, other.APIPackages...)
	o.Unaffected = append(o.Unaffected, other.Unaffected...)
	o.Faulty = append(o.Faulty, other.Faulty...)
	o.Duplicates = append(o.Duplicates, other.Duplicates...)
	o.Groups = append(o.Groups, other.Groups...)
	maps.Copy(o.Inputs, other.Inputs)
	o.AffectsClients = o.AffectsClients || other.AffectsClients
	o.RanEveryCheck = o.RanEveryCheck && other.RanEveryCheck
	o.FoundNoAPI = o.FoundNoAPI && other.FoundNoAPI
	o.Names = o.Names.With(other.Names)
}

// dropRepeatedFiles keeps one copy of a Go file that several units have made. That happens to the apply builder of a
// struct that the kinds of several units hold.
func (o *outcome) dropRepeatedFiles() {
	contents := map[string][]byte{}
	o.Files = slices.DeleteFunc(o.Files, func(file output.File) bool {
		first, isRepeated := contents[file.Path]
		contents[file.Path] = file.Content
		return isRepeated && filepath.Ext(file.Path) == ".go" && bytes.Equal(first, file.Content)
	})
	isListed := map[string]bool{}
	o.Symbols = slices.DeleteFunc(o.Symbols, func(file symbols.File) bool {
		isRepeated := isListed[file.Path]
		isListed[file.Path] = true
		return isRepeated
	})
}

// sortFiles orders the files of several units. That matters to controller-gen's command line, which may print them.
func (o *outcome) sortFiles(generators selection, roots []*load.Package) {
	names, ranks := generators.names(), map[string]int{}
	for i, p := range roots {
		ranks[p.Path] = i
	}
	rankOf := func(file output.File) int {
		if len(file.Sources) == 0 {
			return 0
		}
		return ranks[file.Sources[0]]
	}
	slices.SortStableFunc(o.Files, func(a, b output.File) int {
		return cmp.Or(slices.Index(names, a.Generator)-slices.Index(names, b.Generator), cmp.Compare(a.Order, b.Order), rankOf(a)-rankOf(b))
	})
}
