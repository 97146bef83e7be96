package compare

import (
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/server/grants"
)

// Grants returns what a role allows, sorted.
func (d Document) Grants() []string {
	var all []string
	for _, rule := range d.Items("rules") {
		all = append(all, grants.Of(rbacv1.PolicyRule{
			APIGroups: rule.texts("apiGroups"), Resources: rule.texts("resources"), ResourceNames: rule.texts("resourceNames"),
			NonResourceURLs: rule.texts("nonResourceURLs"), Verbs: rule.texts("verbs"),
		})...)
	}
	return sets.List(sets.New(all...))
}

// Grants returns what the roles in a file allow, in the form of grants.OfMarkers.
func (m Manifest) Grants() []string {
	var all []string
	for _, role := range m.Documents {
		for _, grant := range role.Grants() {
			all = append(all, role.Text("metadata", "namespace")+" "+grant)
		}
	}
	return all
}
