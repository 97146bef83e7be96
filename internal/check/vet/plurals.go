package vet

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
)

// respell corrects each guessed plural by the role, whose author knew the real one.
//
// Only a CRD says that NetworkAttachmentDefinition is served as network-attachment-definitions. So a resource of
// the role that is spelt nearly like a guess takes its place. If there is none, but the role has a
// resource of that group which no call names, the guess may stand for that one, and its call is not resolved.
func (c roleCheck) respell() {
	for i, call := range c.calls {
		for j, n := range call.Needs {
			if !n.IsGuess {
				continue
			}
			plural, _, _ := strings.Cut(n.Name, "/")
			granted, below := c.pluralsIn(n.Group), strings.TrimPrefix(n.Name, plural)
			similar := slices.IndexFunc(granted, func(other string) bool { return stem(other) == stem(plural) })
			switch {
			case slices.Contains(granted, plural):
			case similar >= 0:
				call.Needs[j].Name = granted[similar] + below
			case slices.ContainsFunc(granted, func(other string) bool { return !c.isNamedByACall(n.Group, other) }):
				call.Needs[j] = needs.Need{Resource: needs.Resource{Group: n.Group, Name: needs.Any + below}, Uses: n.Uses}
				c.calls[i].Doubt = "no CRD in sight says whether its resource is called " + plural
			}
		}
	}
}

func (c roleCheck) pluralsIn(group string) (plurals []string) {
	for _, rule := range c.granted {
		for _, name := range rule.Resources {
			if plural, _, _ := strings.Cut(name, "/"); slices.Contains(rule.APIGroups, group) {
				plurals = append(plurals, plural)
			}
		}
	}
	return plurals
}

func (c roleCheck) isNamedByACall(group, plural string) bool {
	return slices.ContainsFunc(c.calls, func(call needs.Call) bool {
		return slices.ContainsFunc(call.Needs, func(n needs.Need) bool {
			named, _, _ := strings.Cut(n.Name, "/")
			return n.Group == group && stem(named) == stem(plural)
		})
	})
}

// stem leaves out the dashes, and the letters in which the plurals of one word can differ.
func stem(plural string) string {
	return strings.TrimRight(strings.ReplaceAll(plural, "-", ""), "iesy")
}
