package vet

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/server/builtin"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// grant is a marker to add.
type grant struct {
	group, resource, namespace string
	verbs                      []string
	// after is the position of the existing marker below which the new one goes. It is zero if there is no such place.
	after token.Position
}

func (g grant) marker() string {
	text := fmt.Sprintf("+kubebuilder:rbac:groups=%s,resources=%s,verbs=%s", cmp.Or(g.group, `""`), g.resource, strings.Join(g.verbs, ";"))
	if g.namespace != "" {
		text += fmt.Sprintf(",namespace=%q", g.namespace)
	}
	return text
}

// placed decides where --fix adds a grant: below the last RBAC marker of the first file that is hand-written and
// widens no other role. If all of the role's markers have one namespace, the grant gets it too, unless its resource is
// cluster-scoped.
func (c roleCheck) placed(g grant) grant {
	var namespaces []string
	for _, m := range c.markers() {
		if c.isGrantedBy(m) {
			namespaces = append(namespaces, m.Value.(rbac.Rule).Namespace)
		}
		if (g.after.Filename == "" || g.after.Filename == m.Pos.Filename) && !ast.IsGenerated(m.File) && !c.isShared(m.Package.Path) {
			g.after = m.Pos
		}
	}
	if namespaces = slices.Compact(namespaces); len(namespaces) == 1 && !c.isClusterScoped(g) {
		g.namespace = namespaces[0]
	}
	return g
}

// isShared reports whether a marker in a package would also widen a role that has other markers than this one.
func (c roleCheck) isShared(importPath string) bool {
	isSamePlace := func(a, b *load.Marker) bool { return a.Pos == b.Pos }
	return slices.ContainsFunc(c.all, func(other Role) bool {
		return other.Covers(importPath) && !slices.EqualFunc(other.markers(), c.markers(), isSamePlace)
	})
}

func (c roleCheck) isClusterScoped(g grant) bool {
	plural, _, _ := strings.Cut(g.resource, "/")
	for _, k := range c.facts.kinds {
		if k.group == g.group && k.plural == plural {
			return k.isClusterScoped
		}
	}
	return slices.ContainsFunc(builtin.Resources(), func(r builtin.Resource) bool { return r.Group == g.group && r.Plural == plural && r.IsClusterScoped })
}
