// Package model resolves a loaded program into what the generators need: every
// name, path and method, settled once for the CRD, the clients and the roles.
package model

import (
	"path"
	"path/filepath"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// Model is not changed after Build.
type Model struct {
	CRDs          []*schema.CRD
	Registrations []*Registration
	Roles         []Role
	// Clientset is nil if no client generator runs or no kind has a client.
	Clientset *Clientset
}

// Surroundings are the facts about the client folder that shape its code.
type Surroundings struct {
	Folder   Folder
	ClientGo ClientGo
	// Declared holds the names that hand-written files declare, by folder.
	Declared map[string]map[string]bool
	// HasApply says that apply configurations are generated or already there.
	HasApply bool
}

// Build returns the model of a program.
func Build(prog *load.Program, crds []*schema.CRD, c *config.Config, around Surroundings, report *diag.List) *Model {
	b := builder{prog: prog, config: c, around: around, report: report, versions: map[*load.Type]*schema.Version{}}
	for _, crd := range crds {
		for _, version := range crd.Versions {
			if b.versions[version.Type] == nil {
				b.versions[version.Type] = version
			}
		}
	}
	m := &Model{CRDs: crds, Registrations: b.registrations(), Roles: b.roles(crds)}
	// Disagreements between tags and CRDs are worth knowing in a CRD-only run too.
	if kinds := b.clientKinds(); c.RunsClients() {
		m.Clientset = b.clientset(kinds)
	}
	return m
}

type builder struct {
	prog     *load.Program
	config   *config.Config
	around   Surroundings
	report   *diag.List
	versions map[*load.Type]*schema.Version
}

// Folder is a Go package's place on disk and its import path.
type Folder struct {
	Dir, Path string
}

// Join returns a folder below f.
func (f Folder) Join(names ...string) Folder {
	below := path.Join(names...)
	return Folder{filepath.Join(f.Dir, filepath.FromSlash(below)), path.Join(f.Path, below)}
}

// File returns the path of a file in f.
func (f Folder) File(name string) string { return filepath.Join(f.Dir, name) }

// Package returns the name of the package in f.
func (f Folder) Package() string { return packageName(path.Base(f.Path)) }

// Layout is where the parts of the client family go.
type Layout struct {
	Clientset, Apply, Listers, Informers Folder
	// Internal holds the code that all kinds share.
	Internal Folder
}

// NewLayout returns the layout under the client folder.
func NewLayout(root Folder, c *config.Config) Layout {
	return Layout{
		Clientset: root.Join(c.ClientsetName, c.VersionedName),
		Apply:     root.Join(c.ApplyConfigName),
		Listers:   root.Join(c.ListersName),
		Informers: root.Join(c.InformersName, "externalversions"),
		Internal:  root.Join("internal"),
	}
}
