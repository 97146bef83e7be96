package applyconfig

import (
	"cmp"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
)

// functionNames are the names of one configuration's functions.
type functionNames struct {
	constructor string
	// extracted is the kind's name in its Extract functions: Widget in ExtractWidgetStatus.
	extracted string
}

// extractors returns the names that a kind's Extract functions have with a stem.
func extractors(t *model.ApplyType, stem string) []string {
	names := []string{"Extract" + stem, "Extract" + stem + "From"}
	for _, subresource := range t.Subresources {
		names = append(names, "Extract"+stem+subresource.GoName)
	}
	return names
}

// chooseNames uses code-generator's function names, except where they would not compile. ExtractClusterStatus can
// belong to the kind Cluster or to the kind ClusterStatus, but not to both. The kind with the shorter name keeps
// its functions.
func chooseNames(all []*model.ApplyType) map[*model.ApplyType]functionNames {
	scope := symbols.Scope{}
	for _, t := range all {
		scope.Reserve(t.GoName())
	}
	byLength := func(x, y *model.ApplyType) int { return cmp.Compare(len(x.Name), len(y.Name)) }
	chosen := map[*model.ApplyType]functionNames{}
	for _, t := range slices.SortedStableFunc(slices.Values(all), byLength) {
		names := functionNames{constructor: scope.ClaimName(t.Name, "Kind")}
		if t.Kind != nil {
			names.extracted = scope.Claim(t.Name, "Kind", func(stem string) []string { return extractors(t, stem) })
		}
		chosen[t] = names
	}
	return chosen
}
