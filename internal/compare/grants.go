package compare

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-tools/pkg/rbac"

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

// GrantsOfMarkers returns what some RBAC markers allow, each after its namespace.
func GrantsOfMarkers(rules []rbac.Rule) []string {
	var grants []string
	for _, rule := range rules {
		plain := Rule{Groups: rule.Groups, Resources: rule.Resources, Names: rule.ResourceNames, URLs: rule.URLs, Verbs: rule.Verbs}
		for _, grant := range plain.Grants() {
			grants = append(grants, rule.Namespace+" "+grant)
		}
	}
	return grants
}

// Grants returns what the roles in a file allow, in the form of GrantsOfMarkers.
func (m Manifest) Grants() []string {
	var grants []string
	for _, role := range m.Documents {
		for _, grant := range role.Grants() {
			grants = append(grants, role.Text("metadata", "namespace")+" "+grant)
		}
	}
	return grants
}

// HoldsAll reports whether some grants include others. It allows for controller-gen, which drops the verbs beside a *.
func HoldsAll(held, wanted []string) bool {
	isHeld := sets.New(held...)
	return !slices.ContainsFunc(wanted, func(grant string) bool {
		return !isHeld.Has(grant) && !isHeld.Has(verbOfGrant.ReplaceAllString(grant, " * on "))
	})
}

var verbOfGrant = regexp.MustCompile(` \S+ on `)
