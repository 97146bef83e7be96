// Package informer emits the informers and their factory.
package informer

import (
	"embed"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
)

//go:embed *.tmpl
var texts embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(texts, "*.tmpl")) })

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
		CS *model.Clientset
	}
)

// Alias is the group's import name in the factory, apart from every API
// package's and client-go's.
func (g *group) Alias() string { return strings.ToLower(g.Name) + "group" }

// Jobs returns the informers' files.
func Jobs(cs *model.Clientset, header gocode.Header) []output.Job {
	all := factory{Clientset: cs}
	var jobs []output.Job
	for _, gv := range cs.Versions {
		v := version{GroupVersion: gv, CS: cs}
		for _, k := range gv.KindsWhere(func(k *model.Kind) bool { return k.HasInformer }) {
			v.Kinds = append(v.Kinds, kind{k, cs})
			jobs = append(jobs, gocode.Template(header.From(k.Source()), gv.Informers.File(k.File+".go"), templates, "kind.go.tmpl", kind{k, cs}))
		}
		if len(v.Kinds) == 0 {
			continue
		}
		jobs = append(jobs, gocode.Template(header.From(gv.Package), gv.Informers.File("interface.go"), templates, "version.go.tmpl", v))
		// One group's versions may lie in several folders; the factory has one accessor for it.
		folder := cs.Informers.Join(gv.GroupFolder)
		i := slices.IndexFunc(all.Groups, func(g *group) bool { return g.Name == gv.GroupName || g.Folder == folder })
		if i < 0 {
			label, _, _ := strings.Cut(gv.GroupFolder, ".")
			i, all.Groups = len(all.Groups), append(all.Groups, &group{CS: cs, Name: gv.GroupName, Folder: folder, Package: folder.Join(label).Package()})
		}
		all.Groups[i].Versions = append(all.Groups[i].Versions, v)
	}
	if len(all.Groups) == 0 {
		return nil
	}
	for _, g := range all.Groups {
		jobs = append(jobs, gocode.Template(header, g.Folder.File("interface.go"), templates, "group.go.tmpl", g))
	}
	return append(jobs,
		gocode.Template(header, cs.Informers.File("factory.go"), templates, "factory.go.tmpl", all),
		gocode.Template(header, cs.Informers.File("generic.go"), templates, "generic.go.tmpl", all),
		gocode.Template(header, cs.Informers.Join("internalinterfaces").File("factory_interfaces.go"), templates, "internalinterfaces.go.tmpl", cs),
	)
}
