package rbac

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	utilvalidation "k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// checkRules reports the markers for which the server would refuse a role. defaultRole is the
// role of a marker that names none.
//
// The server's validation of roles is in k8s.io/kubernetes, which cannot be imported. So its
// rules are stated here, and a test in e2e holds them to the server.
func checkRules(report *diag.List, all load.Markers, defaultRole string) {
	namedRoles := map[string]bool{}
	for _, m := range all {
		granted := m.Value.(rbac.Rule)
		faults := policyFaults(granted.ToRule(), granted.Namespace != "")
		if len(faults) > 0 {
			remaining := faultsAfterMerging(all, granted)
			faults = slices.DeleteFunc(faults, func(fault string) bool { return !slices.Contains(remaining, fault) })
		}
		// A role's first marker takes the blame for its name, since a flag has no line.
		if role := cmp.Or(granted.RoleName, defaultRole); !namedRoles[role] {
			namedRoles[role] = true
			faults = append(faults, nameFaults(role)...)
		}
		for _, fault := range append(faults, namespaceFaults(granted.Namespace)...) {
			report.Addf(diag.InvalidRole, m.Pos, "the server refuses the role: %s", fault)
		}
	}
}

func policyFaults(policy rbacv1.PolicyRule, isNamespaced bool) []string {
	var faults []string
	if len(policy.Verbs) == 0 {
		faults = append(faults, "the rule has no verb; add one, as in verbs=get")
	}
	if len(policy.NonResourceURLs) > 0 {
		if isNamespaced {
			faults = append(faults, "only a ClusterRole can grant urls; take namespace out of this marker")
		}
		if len(policy.APIGroups)+len(policy.Resources)+len(policy.ResourceNames) > 0 {
			faults = append(faults, "a rule with urls cannot have groups, resources or resourceNames; write two markers")
		}
		return faults
	}
	if len(policy.APIGroups) == 0 {
		faults = append(faults, "the rule names no group; add one, or groups=core for pods and the like")
	}
	if len(policy.Resources) == 0 {
		faults = append(faults, "the rule names no resource; add one, as in resources=pods")
	}
	return faults
}

// faultsAfterMerging returns the faults of what a rule becomes in its role. controller-tools
// merges similar rules, so one marker can supply the group or verb that another lacks.
func faultsAfterMerging(all load.Markers, granted rbac.Rule) []string {
	var rules []rbac.Rule
	for _, m := range all {
		other := m.Value.(rbac.Rule)
		if other.Namespace == granted.Namespace && other.RoleName == granted.RoleName {
			// Merging writes to the lists.
			other.Groups, other.Verbs, other.URLs = slices.Clone(other.Groups), slices.Clone(other.Verbs), slices.Clone(other.URLs)
			other.ResourceNames = slices.Clone(other.ResourceNames)
			rules = append(rules, other)
		}
	}
	// The role's job reports a failure.
	roles, _ := ctools.Roles(rules, "")
	var policies []rbacv1.PolicyRule
	for _, role := range roles {
		switch role := role.(type) {
		case rbacv1.Role:
			policies = append(policies, role.Rules...)
		case rbacv1.ClusterRole:
			policies = append(policies, role.Rules...)
		}
	}
	var faults []string
	for _, policy := range policies {
		isGranted := func(resource string) bool { return slices.Contains(granted.Resources, resource) }
		if len(granted.Resources) == 0 || slices.ContainsFunc(policy.Resources, isGranted) {
			faults = append(faults, policyFaults(policy, granted.Namespace != "")...)
		}
	}
	return faults
}

func nameFaults(role string) []string {
	if isPlaceholder(role) || len(content.IsPathSegmentName(role)) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%q cannot be part of a URL; name the role without slashes and percent signs", role)}
}

func namespaceFaults(namespace string) []string {
	if namespace == "" || isPlaceholder(namespace) || len(utilvalidation.IsDNS1123Label(namespace)) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("no namespace can be called %q; use up to 63 lower-case letters, digits and dashes", namespace)}
}

// isPlaceholder reports whether a name is for Helm, envsubst or the like to fill in.
func isPlaceholder(name string) bool {
	return strings.Contains(name, "{{") || strings.Contains(name, "$")
}
