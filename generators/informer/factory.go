package informer

import (
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

// The templates' data. Each level can reach the clientset.
type (
	factory struct {
		*model.Clientset
		Groups []*group
	}
	group struct {
		CS       *model.Clientset
		Name     string
		Package  string
		Folder   model.Folder
		Versions []version
	}
	version struct {
		*model.GroupVersion
		CS    *model.Clientset
		Kinds []kind
	}
	kind struct {
		*model.Kind
		CS               *model.Clientset
		Lister, Informer gocode.Stem
	}
)

// Alias is the group's import name in the factory, apart from every API
// package's and client-go's.
func (g *group) Alias() string { return strings.ToLower(g.Name) + "group" }

func newFactory(cs *model.Clientset, listers map[*model.Kind]gocode.Stem) *factory {
	sample := kind{Kind: gocode.SampleKind(true), CS: cs, Lister: "Sample", Informer: gocode.Placeholder}
	forms := gocode.FormsOf(templates, "kind.go.tmpl", sample)
	var reserved []string
	if cs.ClientGo.TypedInformers {
		// An informer is embedded in a struct that has a method of this name.
		reserved = append(reserved, "TypedInformer")
	}

	all := &factory{Clientset: cs}
	for _, gv := range cs.Versions {
		kinds := gv.KindsWhere(func(k *model.Kind) bool { return k.HasInformer })
		if len(kinds) == 0 {
			continue
		}
		stems := gocode.ChooseStems(kinds, func(*model.Kind) gocode.Forms { return forms }, reserved...)
		v := version{GroupVersion: gv, CS: cs}
		for _, k := range kinds {
			v.Kinds = append(v.Kinds, kind{Kind: k, CS: cs, Lister: listers[k], Informer: stems[k]})
		}
		g := all.groupOf(gv)
		g.Versions = append(g.Versions, v)
	}
	return all
}

// groupOf finds or adds a version's group. One group's versions may lie in several
// folders, but the factory has one accessor for it.
func (f *factory) groupOf(gv *model.GroupVersion) *group {
	folder := f.Informers.Join(gv.GroupFolder)
	for _, g := range f.Groups {
		if g.Name == gv.GroupName || g.Folder == folder {
			return g
		}
	}
	label, _, _ := strings.Cut(gv.GroupFolder, ".")
	g := &group{CS: f.Clientset, Name: gv.GroupName, Folder: folder, Package: folder.Join(label).Package()}
	f.Groups = append(f.Groups, g)
	return g
}
