package lint

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/server/grants"
)

var danglingBinding = rule{
	Rule: mistake("dangling-binding", diag.Warning, "A hand-written binding beside the roles names a role that the markers no longer give."),
	outcome: func(r reporter, outcome *Outcome) {
		byDir := map[string][]output.File{}
		for _, file := range outcome.Roles {
			byDir[filepath.Dir(file.Path)] = append(byDir[filepath.Dir(file.Path)], file)
		}
		for dir, files := range byDir {
			checkBindings(r, dir, files)
		}
	},
}

// checkBindings goes only by the names that markers give or have given, since a binding may also name a role from elsewhere, such as view.
func checkBindings(r reporter, dir string, files []output.File) {
	var roles []grants.Object
	var written, there []string
	names := []string{"manager-role"}
	for _, file := range files {
		earlier, _ := os.ReadFile(file.Path)
		written, roles = append(written, file.Path), append(roles, grants.InFile(file.Path, file.Content)...)
		for _, role := range grants.InFile(file.Path, earlier) {
			names = append(names, role.Name)
		}
	}
	for _, role := range roles {
		names, there = append(names, role.Name), append(there, "the "+role.Kind+" "+role.Name)
	}

	beside := grants.InFolder(os.DirFS(dir), dir, written...)
	for _, binding := range beside {
		isBound := func(role grants.Object) bool { return role.IsBoundBy(binding) }
		if binding.RoleRef != nil && slices.Contains(names, binding.RoleRef.Name) && !slices.ContainsFunc(slices.Concat(roles, beside), isBound) {
			r.reportf(binding.Pos, "the binding names the %s %s, which is not there, and so grants nothing; bind %s",
				binding.RoleRef.Kind, binding.RoleRef.Name, strings.Join(slices.Compact(there), " or "))
		}
	}
}
