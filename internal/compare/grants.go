package compare

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/sorted"
)

// Rule is one rule of a role.
type Rule struct {
	Groups, Resources, Names, URLs, Verbs []string
}

// Grants returns a phrase for each single thing that the rule allows. Two roles with
// the same grants are the same, however their rules are merged.
func (r Rule) Grants() []string {
	objects := slices.Clone(r.URLs)
	for _, group := range r.Groups {
		// Markers may write the core group by that name.
		if group == "core" {
			group = ""
		}
		for _, resource := range r.Resources {
			qualified := strings.TrimSuffix(resource+"."+group, ".")
			for _, name := range r.Names {
				objects = append(objects, qualified+" "+name)
			}
			if len(r.Names) == 0 {
				objects = append(objects, qualified)
			}
		}
	}
	var grants []string
	for _, object := range objects {
		for _, verb := range r.Verbs {
			grants = append(grants, verb+" on "+object)
		}
	}
	return grants
}

// Grants returns those of a role, sorted.
func (d Document) Grants() []string {
	var grants []string
	for _, rule := range d.Items("rules") {
		grants = append(grants, Rule{
			Groups: rule.texts("apiGroups"), Resources: rule.texts("resources"), Names: rule.texts("resourceNames"),
			URLs: rule.texts("nonResourceURLs"), Verbs: rule.texts("verbs"),
		}.Grants()...)
	}
	return sorted.Union(grants)
}
