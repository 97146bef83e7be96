package breaking

import (
	"maps"
	"slices"
)

var nameConflict = rule{
	Rule: change("name-conflict", breaksClients, "a CRD now has a name or short name that another of its group has."),
	amongOthers: func(at place, old, current Set) {
		for _, other := range slices.Sorted(maps.Keys(current)) {
			if other == at.crd.Name || current[other].Spec.Group != at.crd.Spec.Group {
				continue
			}
			for _, name := range without(claimsOf(at.crd), claimsOf(old[at.name])) {
				// Of two CRDs that gain a name together, the second is reported.
				isEarlier := slices.Contains(claimsOf(old[other]), name) || other < at.crd.Name
				if isEarlier && slices.Contains(claimsOf(current[other]), name) {
					at.reportf("%s is also a name of %s, so the server does not accept it, "+
						"and never establishes a new CRD that has it; choose another name", name.text, other)
				}
			}
		}
	},
}

// claim is a name that only one CRD of a group can have. Kinds and resources do not compete.
type claim struct {
	text   string
	isKind bool
}

func claimsOf(crd CRD) []claim {
	if crd.CustomResourceDefinition == nil {
		return nil
	}
	names := defaulted(crd).Names
	claims := []claim{{names.Kind, true}, {names.ListKind, true}}
	resources := slices.Concat([]string{names.Plural, names.Singular}, names.ShortNames)
	slices.Sort(resources)
	for _, name := range slices.Compact(resources) {
		claims = append(claims, claim{text: name})
	}
	return claims
}
