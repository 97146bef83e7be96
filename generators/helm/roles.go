package helm

import (
	"fmt"
	"strconv"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-tools/pkg/rbac"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/markers"
)

func (c *chart) rolesTemplate(documents []byte) (string, error) {
	roles, err := decodeAll[rbacv1.Role](documents)
	if err != nil {
		return "", err
	}
	var text string
	for _, role := range roles {
		rules, err := yaml.Marshal(map[string][]rbacv1.PolicyRule{"rules": role.Rules})
		if err != nil {
			return "", err
		}
		text += roleHead(role, "") + literal(string(rules))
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

// roleName tells a role in a fixed namespace from its namesake in the release's, which may be the same one.
func roleName(role rbacv1.Role) string {
	if role.Namespace == "" || role.Namespace == placeholderNamespace {
		return releaseName(role.Name)
	}
	return releaseName(role.Name + "-" + role.Namespace)
}

func roleHead(role rbacv1.Role, suffix string) string {
	text := fmt.Sprintf("---\napiVersion: %s\nkind: %s%s\nmetadata:\n  name: %s\n", role.APIVersion, role.Kind, suffix, roleName(role))
	switch role.Namespace {
	case "":
	case placeholderNamespace:
		text += "  namespace: " + releaseNamespace + "\n"
	default:
		text += "  namespace: " + literal(strconv.Quote(role.Namespace)) + "\n"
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
