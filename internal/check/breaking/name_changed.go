package breaking

import (
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

var nameChanged = rule{
	Rule: change("name-changed", breaksClients,
		"the kind, plural, singular or list kind changed, or a short name or category is gone."),
	spec: func(at place, old, current spec) {
		compareName(at, "plural", old.Names.Plural, current.Names.Plural)
		compareName(at, "kind", old.Names.Kind, current.Names.Kind)
		compareName(at, "singular", old.Names.Singular, current.Names.Singular)
		compareName(at, "list kind", old.Names.ListKind, current.Names.ListKind)
		compareAliases(at, old.Names, current.Names)
	},
}

func compareName(at place, what, old, current string) {
	if old != current {
		at.reportf("the %s changed from %s to %s, so clients and scripts that use it fail; keep the old name",
			what, old, current)
	}
}

func compareAliases(at place, old, current apiextensionsv1.CustomResourceDefinitionNames) {
	removed := slices.Concat(without(old.ShortNames, current.ShortNames), without(old.Categories, current.Categories))
	if len(removed) > 0 {
		at.reportf("kubectl get %s no longer finds the kind; keep the short name or category", strings.Join(removed, ", "))
	}
	added := without(slices.Concat(current.ShortNames, current.Categories), slices.Concat(old.ShortNames, old.Categories))
	if len(added) > 0 {
		at.safef("kubectl get %s now finds the kind", strings.Join(added, ", "))
	}
}
