// Package grants takes RBAC rules apart into the single things that they allow, such as
// "get on deployments.apps". Two roles with the same grants are the same, however their rules are merged.
package grants

import (
	"regexp"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-tools/pkg/rbac"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// Of returns the grants of one rule.
func Of(r rbacv1.PolicyRule) []string {
	objects := slices.Clone(r.NonResourceURLs)
	for _, group := range r.APIGroups {
		// Markers may write the core group by that name.
		if group == "core" {
			group = ""
		}
		for _, resource := range r.Resources {
			qualified := strings.TrimSuffix(resource+"."+group, ".")
			for _, name := range r.ResourceNames {
				objects = append(objects, qualified+" "+name)
			}
			if len(r.ResourceNames) == 0 {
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

// OfMarkers returns the grants of some RBAC markers. Each starts with its namespace, as in "prod get on pods".
func OfMarkers(rules []rbac.Rule) []string {
	var grants []string
	for _, r := range rules {
		plain := rbacv1.PolicyRule{APIGroups: r.Groups, Resources: r.Resources, ResourceNames: r.ResourceNames, NonResourceURLs: r.URLs, Verbs: r.Verbs}
		grants = append(grants, inNamespace(r.Namespace, plain)...)
	}
	return grants
}

// InManifest is OfMarkers for the roles in a file. One that cannot be read allows nothing.
func InManifest(content []byte) []string {
	var grants []string
	for _, document := range manifest.Split("", content) {
		var role rbacv1.Role
		if yaml.Unmarshal([]byte(document.Text), &role) == nil {
			grants = append(grants, inNamespace(role.Namespace, role.Rules...)...)
		}
	}
	return grants
}

func inNamespace(namespace string, rules ...rbacv1.PolicyRule) []string {
	var grants []string
	for _, rule := range rules {
		for _, grant := range Of(rule) {
			grants = append(grants, namespace+" "+grant)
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
