package model

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Grant is what one +crdsmith:rbac marker adds to a ClusterRole.
type Grant struct {
	Role    string
	Rules   []rbac.Rule
	Package *load.Package
}

// accessVerbs gives the verbs of each access, by subresource. The access status includes two verbs on the resource
// itself: get for a read-modify-write, and list to find out what became of a write that got no answer.
var accessVerbs = map[string]map[string][]string{
	"read":       {"": {"get", "list", "watch"}},
	"write":      {"": {"create", "delete", "deletecollection", "patch", "update"}},
	"update":     {"": {"get", "patch", "update"}},
	"status":     {"": {"get", "list"}, "/status": {"get", "patch", "update"}},
	"scale":      {"/scale": {"get", "patch", "update"}},
	"finalizers": {"/finalizers": {"update"}},
	"migrate":    {"": {"get", "list", "patch"}, "/status": {"patch"}},
}

// migrateVerbs gives the verbs of access=migrate on the kind's own CRD.
var migrateVerbs = map[string]string{"customresourcedefinitions": "get", "customresourcedefinitions/status": "patch"}

func (b *builder) grants(crds []*schema.CRD) []Grant {
	var grants []Grant
	for _, crd := range crds {
		if !b.coverage.Covers(crd.Object.Spec.Group, crd.Object.Spec.Names.Kind) {
			continue
		}
		for _, version := range crd.Versions {
			for _, m := range version.Type.Markers.All(markers.RBAC) {
				if b.checkRole(m, version) {
					grants = append(grants, newGrant(m.Value.(markers.RBACValue), version))
				}
			}
		}
	}
	return grants
}

func newGrant(marker markers.RBACValue, version *schema.Version) Grant {
	grant := Grant{Role: marker.Role, Package: version.Type.Package}
	spec := version.CRD.Object.Spec
	for _, access := range marker.Access {
		for subresource, verbs := range accessVerbs[access] {
			grant.Rules = append(grant.Rules, rbac.Rule{
				RoleName:  marker.Role,
				Groups:    []string{spec.Group},
				Resources: []string{spec.Names.Plural + subresource},
				Verbs:     slices.Clone(verbs),
			})
		}
	}
	if slices.Contains(marker.Access, "migrate") {
		for resource, verb := range migrateVerbs {
			grant.Rules = append(grant.Rules, rbac.Rule{
				RoleName:      marker.Role,
				Groups:        []string{"apiextensions.k8s.io"},
				Resources:     []string{resource},
				ResourceNames: []string{version.CRD.Object.Name},
				Verbs:         []string{verb},
			})
		}
	}
	return grant
}

func (b *builder) checkRole(m *load.Marker, version *schema.Version) bool {
	marker := m.Value.(markers.RBACValue)
	accesses := markers.RBAC.Words["Access"]
	problem := ""
	// Colons are usual in role names, as in system:controller:x.
	plainName := strings.ToLower(strings.NewReplacer(":", "-", "_", "-").Replace(marker.Role))
	if len(validation.IsDNS1123Subdomain(plainName)) > 0 {
		problem = "the role's name is not valid; use letters, digits, dashes, dots and colons"
	}
	if len(marker.Access) == 0 {
		problem = "it grants nothing; list some of " + strings.Join(accesses, ";")
	}
	for _, access := range marker.Access {
		switch {
		case accessVerbs[access] == nil:
			problem = "unknown access " + access + "; " + suggest.Hint(access, accesses)
		case access == "status" && !version.HasStatus() && !version.Type.Markers.Has(markers.StatusRollout):
			problem = version.Type.Name + " has no status subresource; add +kubebuilder:subresource:status, or remove status"
		case access == "scale" && version.Scale == nil && version.Root != nil:
			problem = version.Type.Name + " has no scale subresource; " +
				"add +crdsmith:scale:replicas to its replicas fields, or remove scale"
		}
	}
	if problem != "" {
		b.report.Addf(diag.OwnMarker, m.Pos, "%s: %s", m.Text, problem)
	}
	return problem == ""
}
