package conversion

import (
	_ "embed"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var (
	//go:embed spoke.go.tmpl
	spokeText      string
	spokeTemplates = gocode.LazyTemplate(spokeText)
)

// lacksMethod reports whether a kind is to get one of controller-runtime's methods.
func lacksMethod(pass *gen.Pass, kind *load.Type, method string) bool {
	hasControllerRuntime := pass.Module.Holding(kind.Package.Dir).Lines["sigs.k8s.io/controller-runtime"] > 0
	return hasControllerRuntime && !kind.Package.Declared[kind.Name+"."+method]
}

// emitHubs adds the method by which controller-runtime knows a hub.
func emitHubs(pass *gen.Pass) {
	byPackage := map[*load.Package][]*load.Type{}
	for _, v := range versionsWithHub(pass) {
		if t := v.Type; v == v.CRD.Hub() && t.Package.Owned && lacksMethod(pass, t, "Hub") {
			byPackage[t.Package] = append(byPackage[t.Package], t)
		}
	}
	for _, p := range pass.Roots {
		if hubs := byPackage[p]; hubs != nil {
			pass.Emit(pass.GoHeader.InPackage(hubs[0].Pos, p.Path).CodeIn(p, hubFile, func(f *gocode.File) {
				f.Template(spokeTemplates, "hubs", hubs)
			}))
		}
	}
}

// kindData is what the templates know of a spoke.
type kindData struct {
	Name, Version, HubVersion, HubPackage string
	// ToHub and FromHub are the public functions.
	ToHub, FromHub string
	// NeedsTo and NeedsFrom are for controller-runtime's methods.
	NeedsTo, NeedsFrom bool
	Engine, CRD        string
	Provision          provision

	spoke *spoke
}

// Schema returns the spoke's schema for the generated test.
func (d kindData) Schema() string { return testSchema(d.spoke.own, d.spoke.hub) }

// HubSchema returns the hub's schema for the generated test.
func (d kindData) HubSchema() string { return testSchema(d.spoke.hub, d.spoke.own) }

func (s *spokePackage) data() []kindData {
	var all []kindData
	for _, k := range s.kinds {
		engine, crd := s.engine().Path, k.kind.CRD.Object.Name
		all = append(all, kindData{
			Name: k.own.Type.Name, Version: k.own.Name, HubVersion: k.hub.Name, HubPackage: k.hub.Type.Package.Path,
			ToHub: k.root.bodies[spokeSide].name, FromHub: k.root.bodies[hubSide].name,
			NeedsTo:   lacksMethod(s.pass, k.own.Type, "ConvertTo"),
			NeedsFrom: lacksMethod(s.pass, k.own.Type, "ConvertFrom"),
			Engine:    engine, CRD: crd, spoke: k,
			Provision: provision{engine, crd, []*versions.Version{k.own, k.hub}},
		})
	}
	return all
}

func (s *spokePackage) emit() {
	var sources []string
	for _, p := range s.sources() {
		sources = append(sources, p.Path)
	}
	slices.Sort(sources)
	header := s.pass.GoHeader.InPackage(s.kinds[0].own.Type.Pos, sources...)
	s.pass.Emit(header.CodeIn(s.pkg, testFile, func(f *gocode.File) {
		f.Reserve(localNames...)
		f.Template(spokeTemplates, "tests", s.data())
	}))
	s.pass.Emit(header.CodeIn(s.pkg, spokeFile, s.writeFunctions))
}

func (s *spokePackage) writeFunctions(f *gocode.File) {
	f.Reserve(localNames...)
	f.Alias(scopePackage, "conversion")
	f.Alias("sigs.k8s.io/controller-runtime/pkg/conversion", "ctrlconversion")
	f.Template(spokeTemplates, "kinds", s.data())
	// A package with conversion-gen's tag gets RegisterConversions in zz_generated.conversion.go, whichever tool
	// writes that file.
	if !s.pkg.Markers.Has(markers.ConversionGen) && !s.pkg.Declared["RegisterConversions"] {
		isNested := func(each *function) bool {
			return !slices.ContainsFunc(s.data(), func(k kindData) bool { return each.name == k.ToHub || each.name == k.FromHub })
		}
		writeRegistration(f, slices.DeleteFunc(s.declared(), isNested), nil)
	}
	for _, p := range s.pairs {
		for _, b := range p.bodies {
			if p.isRoot {
				b.writePrivate(f)
			} else {
				b.write(f)
			}
		}
	}
}
