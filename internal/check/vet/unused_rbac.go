package vet

import (
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var unusedRBAC = rule{Rule: aboutCalls("unused-rbac", diag.Warning,
	"A marker grants something that no call uses, and every call that could use it is resolved.")}

// requestVerbs are the verbs that a client's request can have. Only the server itself asks for others, such as use and
// bind.
var requestVerbs = []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection", "*"}

func (c roleCheck) reportUnused() {
	// A program without any call is not the one that the role is for.
	if len(c.calls) == 0 {
		return
	}
	inDoubt := map[int]bool{}
	for _, m := range c.markers() {
		if c.isGrantedBy(m) {
			c.judge(m, inDoubt)
		}
	}
	for i := range inDoubt {
		c.reportUnresolved(c.calls[i])
	}
}

// judge reports a marker's unused verbs. If only unresolved calls may use a verb, it adds those calls to inDoubt
// instead.
func (c roleCheck) judge(m *load.Marker, inDoubt map[int]bool) {
	policy := policyOf(m.Value.(rbac.Rule))
	for _, resource := range policy.Resources {
		var unused []string
		for _, verb := range policy.Verbs {
			// One rule often names a resource in two groups, of which the cluster has one.
			users := c.usersOf(policy.APIGroups, resource, verb)
			isUsed := slices.ContainsFunc(users, func(u user) bool { return u.isResolved })
			switch {
			case isUsed || !slices.Contains(requestVerbs, verb):
			case len(users) == 0:
				unused = append(unused, verb)
			default:
				for _, u := range users {
					inDoubt[u.call] = true
				}
			}
		}
		if len(unused) > 0 {
			c.report.Addf(unusedRBAC.Rule, m.Pos, "no call uses %s on %s; remove that from the marker, unless something outside this module's code needs it",
				list(unused), resource)
		}
	}
}

// user is a call, by its index, that may use a grant.
type user struct {
	call       int
	isResolved bool
}

func (c roleCheck) usersOf(groups []string, resource, verb string) []user {
	var users []user
	plural, subresource, _ := strings.Cut(resource, "/")
	meets := func(a, b string) bool { return a == b || a == needs.Any || b == needs.Any }
	for i, call := range c.calls {
		for _, n := range call.Needs {
			ownPlural, ownSubresource, _ := strings.Cut(n.Name, "/")
			isThatResource := meets(ownPlural, plural)
			isThatPart := resource == needs.Any || ownSubresource == subresource || subresource != "" && ownSubresource == needs.Any
			if isThatResource && isThatPart &&
				slices.ContainsFunc(groups, func(group string) bool { return meets(n.Group, group) }) &&
				slices.ContainsFunc(n.Uses, func(used string) bool { return meets(used, verb) }) {
				users = append(users, user{i, call.Doubt == "" || ownPlural != needs.Any && ownSubresource != needs.Any})
			}
		}
	}
	return users
}
