// Package register stands in for register-gen.
//
// A package with +groupName and no registration of its own gets one, for each type that
// embeds TypeMeta. The model settles which packages those are, so that the deepcopy
// generator writes no second registration there and the clients use this one.
package register

import (
	_ "embed"
	"go/token"
	"path"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes into the user's own API packages.
var Generator = &gen.Generator{
	Name:    "register",
	Doc:     "[Scheme registration](defaulting.md#register), in place of register-gen.",
	Markers: []*markers.Definition{markers.GroupName, markers.RegisterGen},
	Needs:   func(*gen.Target) load.Needs { return load.Needs{Tags: []*markers.Definition{markers.RegisterGen}} },
	Outputs: func(*gen.Target) []output.Destination {
		return []output.Destination{{Files: model.RegisterFile, Replaces: []string{"register-gen"}}}
	},
	Run: run,
}

//go:embed register.go.tmpl
var registerText string

var registerTemplate = gocode.LazyTemplate(registerText)

// registration is what the template is given.
type registration struct {
	Group, Version string
	Types          []string
	// Declared holds the names that the package has already.
	Declared map[string]bool
}

// run must visit the same packages as the deepcopy generator, which leaves their registration to this generator.
func run(pass *gen.Pass) error {
	for _, p := range pass.Program.Roots {
		if !p.Owned || !p.Checked() {
			continue
		}
		checkTag(pass, p)
		if model.GetsRegisterFile(pass.Types, p) {
			emit(pass, p)
		}
	}
	return nil
}

// checkTag reports a +k8s:register-gen tag that has no effect. It never reports +groupName, which most packages
// have for other generators.
func checkTag(pass *gen.Pass, p *load.Package) {
	tag := p.Markers.Winner(markers.RegisterGen)
	if tag == nil || tag.Tag() == "false" {
		return
	}
	if reason := model.WhyNoRegisterFile(pass.Types, p); reason != "" {
		pass.Report.Addf(diag.IdleTag, tag.Pos, "nothing is registered for %s, because %s; remove the tag", tag.Text, reason)
	}
}

func emit(pass *gen.Pass, p *load.Package) {
	group, version, hasGroup := p.GroupVersion()
	if !hasGroup {
		group = path.Base(path.Dir(p.Path))
	}
	data := registration{Group: group, Version: version, Declared: p.Declared}
	header := pass.GoHeader.InPackage(originOf(p), p.Path)
	for _, t := range objectsOf(pass, p) {
		data.Types = append(data.Types, t.Name)
		if !load.HasMethod(t.Go(), "DeepCopyObject") {
			header.Needs = append(header.Needs, symbols.Use{Package: p.Path, Name: t.Name + ".DeepCopyObject"})
		}
	}
	for _, kind := range pass.GeneratedLists(p) {
		data.Types = append(data.Types, kind+"List")
		header.Needs = append(header.Needs, symbols.Use{Package: p.Path, Name: kind + "List"})
	}
	slices.Sort(data.Types)
	pass.Emit(header.CodeIn(p, model.RegisterFile, func(f *gocode.File) {
		f.Reserve("scheme")
		f.Alias(gocode.MetaV1, "metav1")
		f.Template(registerTemplate, "", data)
	}))
}

func originOf(p *load.Package) token.Position {
	return p.Markers.First(markers.GroupName, markers.RegisterGen).Pos
}

// objectsOf returns the types to register, and reports those that a scheme would not take.
func objectsOf(pass *gen.Pass, p *load.Package) []*load.Type {
	var objects []*load.Type
	for _, t := range p.Types {
		switch {
		case model.TypeMetaField(pass.Types, t) == nil:
		case model.FitsScheme(t):
			objects = append(objects, t)
		default:
			pass.Report.Addf(diag.IdleTag, t.Pos, "%s embeds TypeMeta but is not registered, because it is no runtime.Object; "+
				"embed metav1's, and mark the type +kubebuilder:object:root=true", t.Name)
		}
	}
	return objects
}
