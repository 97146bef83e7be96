package model

import (
	"path"
	"path/filepath"

	"github.com/crdsmith/crdsmith/internal/shipped"
)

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
	// Root is the client folder itself, below which other generators have folders of their own.
	Root Folder
	// Conversion is for the handler of the conversion webhook.
	Conversion Folder
	// Internal holds what the code for all kinds shares, such as their merge schema.
	Internal Folder
	// Helpers holds the shipped packages, and FakeHelpers the shipped package behind the fakes. Both are the same
	// folder as Internal, unless the module has several clientsets.
	Helpers, FakeHelpers Folder
}

// Shipped returns the folder of one of the shipped packages.
func (l Layout) Shipped(name string) Folder {
	switch name {
	case shipped.FakeUtil:
		return l.FakeHelpers.Join(name)
	case shipped.Validation:
		return l.Internal.Join(name)
	}
	return l.Helpers.Join(name)
}

// NewLayout returns the layout under the client folder, which has that import path.
func NewLayout(options ClientOptions, importPath string) Layout {
	root := Folder{options.Dir, importPath}
	return Layout{
		Clientset:   root.Join(options.ClientsetName, options.VersionedName),
		Apply:       root.Join(options.ApplyConfigName),
		Listers:     root.Join(options.ListersName),
		Informers:   root.Join(options.InformersName, "externalversions"),
		Root:        root,
		Conversion:  root.Join("conversion"),
		Internal:    root.Join("internal"),
		Helpers:     root.Join("internal"),
		FakeHelpers: root.Join("internal"),
	}
}

// GroupFolderName stands for a group's folder in one of Reserved.Files.
const GroupFolderName = "GROUP"

// Reserved lists the names that generators use for their fixed parts. The model
// gives a group or kind another name in place of one of these.
type Reserved struct {
	// Files, without .go, stand beside those of kinds.
	Files []string
	// Folders stand beside those of groups or versions.
	Folders []string
	// Accessors are methods beside those that lead to groups.
	Accessors []string
	// Imports are names beside those of API packages.
	Imports []string
}

// Add reserves another generator's names too.
func (r *Reserved) Add(other Reserved) {
	r.Files = append(r.Files, other.Files...)
	r.Folders = append(r.Folders, other.Folders...)
	r.Accessors = append(r.Accessors, other.Accessors...)
	r.Imports = append(r.Imports, other.Imports...)
}
