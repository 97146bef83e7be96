package gen

import (
	"cmp"
	"path/filepath"
)

// RolePlace is the part of the rbac generator's options that others read too.
type RolePlace struct {
	Dir      string `key:"rbac-dir" flag:"DIR" is:"output" help:"Folder for roles."`
	File     string `key:"rbac-file" flag:"FILE" is:"output file" instead:"rbac-dir" ends:".yaml .yml" help:"One file for all roles, in place of rbac-dir."`
	RoleName string `key:"role-name" flag:"NAME" help:"Name of the role for +kubebuilder:rbac markers."`
	RoleFile string `key:"role-file" is:"name" help:"File under rbac-dir for +kubebuilder:rbac markers."`
}

// Path returns the file with the role of +kubebuilder:rbac markers.
func (p RolePlace) Path() string { return cmp.Or(p.File, filepath.Join(p.Dir, p.RoleFile)) }
