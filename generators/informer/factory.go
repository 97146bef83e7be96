package informer

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

// The data of the templates for the factory, and for one group.
type (
	factory struct {
		*model.Index
		Groups []*group
	}
	group struct {
		CS      *model.Index
		Name    string
		Package string
		Folder  model.Folder
		// Versions hold only the kinds that have informers.
		Versions []model.VersionSummary
	}
)

// Alias is the group's import name in the factory, apart from every API
// package's and client-go's.
func (g *group) Alias() string { return strings.ToLower(g.Name) + "group" }

func runIndex(pass *gen.IndexPass) error {
	all := newFactory(pass.Index)
	if len(all.Groups) == 0 {
		return nil
	}
	header, root := pass.GoHeader, all.Informers
	for _, g := range all.Groups {
		pass.Emit(gocode.Template(header, g.Folder.File("interface.go"), templates, "group.go.tmpl", g))
	}
	interfaces := root.Join("internalinterfaces").File("factory_interfaces.go")
	pass.Emit(
		gocode.Template(header, root.File("factory.go"), templates, "factory.go.tmpl", all),
		gocode.Template(header, root.File("generic.go"), templates, "generic.go.tmpl", all),
		gocode.Template(header, interfaces, templates, "internalinterfaces.go.tmpl", all.Index),
	)
	return nil
}

func newFactory(index *model.Index) *factory {
	all := &factory{Index: index}
	for _, summary := range index.Versions {
		v := *summary
		v.Kinds = slices.DeleteFunc(slices.Clone(v.Kinds), func(k model.KindSummary) bool { return !k.HasInformer })
		if len(v.Kinds) > 0 {
			g := all.groupOf(v.Placement)
			g.Versions = append(g.Versions, v)
		}
	}
	return all
}

// groupOf finds or adds a version's group. One group's versions may lie in several
// folders, but the factory has one accessor for it.
func (f *factory) groupOf(gv model.Placement) *group {
	folder := f.Informers.Join(gv.GroupFolder)
	for _, g := range f.Groups {
		if g.Name == gv.GroupName || g.Folder == folder {
			return g
		}
	}
	label, _, _ := strings.Cut(gv.GroupFolder, ".")
	g := &group{CS: f.Index, Name: gv.GroupName, Folder: folder, Package: folder.Join(label).Package()}
	f.Groups = append(f.Groups, g)
	return g
}
