package grants

import (
	"encoding/json"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// Object is a role or a binding, of either scope.
type Object struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Rules             []rbacv1.PolicyRule `json:"rules"`
	RoleRef           *rbacv1.RoleRef     `json:"roleRef"`
	Subjects          []rbacv1.Subject    `json:"subjects"`
	// Pos is the position of a binding's roleRef.
	Pos token.Position `json:"-"`
}

// IsBoundBy reports whether the object is the role that a binding names.
func (o Object) IsBoundBy(binding Object) bool {
	return binding.RoleRef != nil && binding.RoleRef.Kind == o.Kind && binding.RoleRef.Name == o.Name
}

// InFile returns the roles and bindings that can be read of a file.
func InFile(path string, content []byte) []Object {
	var all []Object
	for _, document := range manifest.Split(path, content) {
		values, _ := document.Values() // a template, say, has none
		for _, value := range values {
			for _, stated := range value.Objects() {
				o := Object{Pos: stated.Locate("roleRef")}
				if stated.APIVersion == rbacv1.SchemeGroupVersion.String() && json.Unmarshal(stated.JSON, &o) == nil {
					all = append(all, o)
				}
			}
		}
	}
	return all
}

// InFolder returns the roles and bindings in the files of one folder. It skips the files in except.
func InFolder(folder fs.FS, dir string, except ...string) []Object {
	var all []Object
	entries, _ := fs.ReadDir(folder, ".") // a missing folder has none
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); manifest.HasExtension(path) && !slices.Contains(except, path) {
			content, _ := fs.ReadFile(folder, entry.Name())
			all = append(all, InFile(path, content)...)
		}
	}
	return all
}
