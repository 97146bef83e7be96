package lint

import (
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var unlistedSource = rule{
	Rule: mistake("unlisted-source", diag.Warning,
		"A package of the module is not among the `packages` any more, but generated files still hold its part."),
	outcome: func(r reporter, outcome *Outcome) {
		if outcome.IsPartial {
			return
		}
		for _, p := range outcome.Listing.Roots {
			isBehindLink := slices.ContainsFunc(outcome.Listing.Skipped, func(skipped load.Skipped) bool {
				return skipped.IsSymlink && load.Within(skipped.Pos.Filename, p.Dir)
			})
			isListed := outcome.Listing.Scope.Includes(p.Path) || slices.Contains(outcome.HandedOver, p.Path)
			if p.Owned && !isListed && !isBehindLink {
				r.reportf(token.Position{Filename: p.Dir},
					"%sthis package is excluded or matches no pattern, but it is still read, "+
						"because generated files came from it; "+
						"add it to the packages, or delete the files that crdsmith.lock lists for it",
					outcome.subject())
			}
		}
	},
}
