package helm

import (
	"fmt"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/markers"
)

func (c *chart) rolesTemplate(roles []rbacv1.Role) (string, error) {
	w := c.newWriter()
	for _, role := range roles {
		o := objectOf(role)
		roleName := w.value("name", o)
		if c.options.writes(roleSort) {
			w.add(o, role.APIVersion, roleName, w.rules(o, role.Rules))
		}
		if !c.options.writes(bindingSort) {
			continue
		}
		o.Sort, o.Kind, o.IsOptional = bindingSort, role.Kind+"Binding", !c.isManagers(role.Name)
		w.add(o, role.APIVersion, w.value("name", o), fmt.Sprintf(`roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: %s
  name: %s
subjects:
- kind: ServiceAccount
  name: %s
  namespace: %s
`, role.Kind, roleName, w.value("serviceAccount", o), releaseNamespace))
	}
	return w.result()
}

func objectOf(role rbacv1.Role) object {
	return object{Sort: roleSort, Kind: role.Kind, Name: role.Name, Namespace: role.Namespace}
}

// rules returns the body of a role. Its YAML is made with a numbered word in the place of
// each resource name that the chart computes, and the word is then replaced in the text.
func (w *writer) rules(o object, rules []rbacv1.PolicyRule) string {
	rules = slices.Clone(rules)
	words := standInsFor(fmt.Sprint(rules))
	for i, rule := range rules {
		rules[i].ResourceNames = slices.Clone(rule.ResourceNames)
		for j, name := range rule.ResourceNames {
			o.ResourceName, o.Resources = name, rule.Resources
			if computed := w.value("resourceName", o); computed != "" {
				rules[i].ResourceNames[j] = words.next(computed)
			}
		}
	}
	return words.restore(w.check(literalOf(map[string][]rbacv1.PolicyRule{"rules": rules})))
}

// isManagers reports whether a role is for the operator itself. The operator must not be bound to the roles of
// other actors unless the user asks for that.
func (c *chart) isManagers(name string) bool {
	for _, p := range c.Roots {
		for _, m := range p.Markers.All(markers.KubebuilderRBAC) {
			if m.Value.(rbac.Rule).RoleName == name {
				return true
			}
		}
	}
	return name == config.Get[gen.RolePlace](c.Config).RoleName
}
