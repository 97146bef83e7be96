package helm

import (
	"fmt"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/markers"
)

func (c *chart) rolesTemplate(roles []rbacv1.Role) (string, error) {
	var text string
	for _, role := range roles {
		rules, err := literalOf(map[string][]rbacv1.PolicyRule{"rules": role.Rules})
		if err != nil {
			return "", err
		}
		text += roleHead(role, "") + rules
		binding := roleHead(role, "Binding") + fmt.Sprintf(`roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: %s
  name: %s
subjects:
- kind: ServiceAccount
  name: {{ %s | quote }}
  namespace: %s
`, role.Kind, roleName(role), include("serviceAccount"), releaseNamespace)
		if !c.isManagers(role.Name) {
			binding = fmt.Sprintf("{{- if has %q ($values.rbac.bind | default list) }}\n%s{{- end }}\n", role.Name, binding)
		}
		text += binding
	}
	return withValues + unlessOff("rbac.create", text), nil
}

func roleName(role rbacv1.Role) string {
	if role.Namespace == placeholderNamespace {
		return localName(role.Name)
	}
	return clusterName(nameOutsideRelease(role))
}

// nameOutsideRelease tells a role in a fixed namespace from its namesake in the release's, which may be the same one.
func nameOutsideRelease(role rbacv1.Role) string {
	if role.Namespace == "" {
		return role.Name
	}
	return role.Name + "-" + role.Namespace
}

func roleHead(role rbacv1.Role, suffix string) string {
	text := fmt.Sprintf("---\napiVersion: %s\nkind: %s%s\nmetadata:\n  name: %s\n", role.APIVersion, role.Kind, suffix, roleName(role))
	switch role.Namespace {
	case "":
	case placeholderNamespace:
		text += "  namespace: " + releaseNamespace + "\n"
	default:
		text += "  namespace: " + literalScalar(role.Namespace) + "\n"
	}
	return text + labels(nil)
}

// isManagers tells the roles of the operator itself from those for other actors, which it must not get unasked.
func (c *chart) isManagers(name string) bool {
	for _, p := range c.Roots {
		for _, m := range p.Markers.All(markers.KubebuilderRBAC) {
			if m.Value.(rbac.Rule).RoleName == name {
				return true
			}
		}
	}
	return name == config.Get[struct {
		RoleName string `key:"role-name"`
	}](c.Config).RoleName
}
