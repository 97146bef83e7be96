package ctrlclient

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/server/grants"
)

const rolesText = `package fake
{{if .}}
import rbacv1 "k8s.io/api/rbac/v1"
{{end}}
// roles holds the rules of each generated role, for AsRole.
var roles = map[string][]rule{
{{- range $name, $all := .}}
	{{printf "%q" $name}}: {
	{{- range $all}}{{$namespace := .Namespace}}{{range .Rules}}{{if .Resources}}
		{ {{- printf "%q" $namespace}}, rbacv1.PolicyRule{
			APIGroups: {{printf "%#v" .APIGroups}}, Resources: {{printf "%#v" .Resources}},
			{{- with .ResourceNames}} ResourceNames: {{printf "%#v" .}},{{end}} Verbs: {{printf "%#v" .Verbs}},
		}},
	{{- end}}{{end}}{{end}}
	},
{{- end}}
}
`

var rolesTemplate = gocode.LazyTemplate(rolesText)

// rolesJob writes the roles of the rbac generator as Go, whether or not that generator runs.
func rolesJob(pass *gen.Pass) output.Job {
	plain, path := pass.JobsOf(rbac.Generator), folderIn(pass.Clientset.Layout).Join("fake").File("roles.go")
	job := gocode.Template(pass.GoHeader, path, rolesTemplate, "", "")
	job.Render = func() ([]byte, error) {
		byName := map[string][]grants.Object{}
		for _, file := range plain {
			content, err := file.Render()
			if err != nil {
				return nil, err
			}
			for _, role := range grants.InFile(file.Path, content) {
				if slices.ContainsFunc(role.Rules, func(rule rbacv1.PolicyRule) bool { return len(rule.Resources) > 0 }) {
					byName[role.Name] = append(byName[role.Name], role)
				}
			}
		}
		return gocode.Template(pass.GoHeader, path, rolesTemplate, "", byName).Render()
	}
	return job
}
