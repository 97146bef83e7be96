package helm

import (
	"regexp"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// clusterNames returns the plain names of the objects whose names in a release include the release's namespace.
func clusterNames(decodeRoles decoded[rbacv1.Role], decodeWebhooks decoded[webhookConfiguration]) []string {
	// The job of each file reports its error.
	roles, _ := decodeRoles()
	webhooks, _ := decodeWebhooks()
	var names []string
	for _, role := range roles {
		if role.Namespace != placeholderNamespace {
			names = append(names, objectOf(role).NameOutsideRelease())
		}
	}
	for _, configuration := range webhooks {
		names = append(names, configuration.Name)
	}
	// A name without the namespace is right if a role in the release's namespace has that name too.
	for _, role := range roles {
		if role.Namespace == placeholderNamespace {
			names = slices.DeleteFunc(names, func(name string) bool { return name == role.Name })
		}
	}
	return names
}

// afterFullname captures NAME in the usual ways to join it to the full name:
//
//	{{ include "shop.fullname" . }}-NAME
//	{{ $fullName }}-NAME
//	{{ .Release.Name }}-{{ .Chart.Name }}-NAME
//	{{ printf "%s-NAME" (include "shop.fullname" .) }}
var afterFullname = regexp.MustCompile(`(?:\.fullname"|\$full[nN]ame|\.Chart\.Name)[^{}]*\}\}-([-.:\w]+)|"%s-([-.:\w]+)"[^{}]*\.fullname"`)

// reportWrongNames finds hand-made templates that name a generated object without the release's namespace.
// The server takes a binding to a role that does not exist, so nothing else would tell.
func (c *chart) reportWrongNames(names []string, existing []existingFile) {
	for _, file := range existing {
		if file.inSubchart {
			continue
		}
		for i, line := range strings.Split(file.text, "\n") {
			for _, match := range afterFullname.FindAllStringSubmatch(line, -1) {
				name := match[1] + match[2]
				if slices.Contains(names, name) {
					c.Report.Addf(diag.ChartReference, c.positionIn(file, i+1),
						`the generated %s has the release's namespace in its name, and this name lacks it; `+
							`write include "crdsmith.clusterName" (list $ %q), and give an installed binding a new name too, `+
							`since its roleRef cannot change; or set namespaceInNames to false in values.yaml`, name, name)
				}
			}
		}
	}
}
