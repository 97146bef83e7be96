package model

import (
	"cmp"
	"fmt"
	"slices"
)

// Stem stands for a kind in the Go names of its lister or informer.
type Stem string

// Private is the stem of unexported names.
func (s Stem) Private() string { return lowerFirst(string(s)) }

// chooseStems uses the kinds' names, as code-generator does, except where its
// code would not compile: WidgetNamespaceLister can belong to Widget or to
// WidgetNamespace, but not to both. The shorter name keeps its stem.
func chooseStems(kinds []*Kind, release ClientGo) {
	informerForms := []string{"%sInformer", "New%sInformer", "NewFiltered%sInformer"}
	if release.TypedInformers {
		informerForms = append(informerForms,
			"Typed%sInformer", "NewTypedFiltered%sInformer", "%sIndexInformer", "%sHandlerFuncs", "%sDetailedHandlerFuncs", "Deleted%s")
	}
	// An informer is embedded in a struct that has the method TypedInformer.
	inListers, inInformers := map[string]bool{}, map[string]bool{"TypedInformer": release.TypedInformers}
	for _, k := range slices.SortedStableFunc(slices.Values(kinds), func(x, y *Kind) int { return cmp.Compare(len(x.Name), len(y.Name)) }) {
		listerForms := []string{"%sLister", "New%sLister"}
		if k.Namespaced {
			listerForms = append(listerForms, "%sNamespaceLister")
		}
		if k.HasLister {
			k.Lister = claimStem(k.Name, listerForms, inListers)
		}
		if k.HasInformer {
			k.Informer = claimStem(k.Name, informerForms, inInformers)
		}
	}
}

func claimStem(stem string, forms []string, taken map[string]bool) Stem {
	for slices.ContainsFunc(forms, func(form string) bool { return taken[fmt.Sprintf(form, stem)] }) {
		stem += "Kind"
	}
	for _, form := range forms {
		taken[fmt.Sprintf(form, stem)] = true
	}
	return Stem(stem)
}
