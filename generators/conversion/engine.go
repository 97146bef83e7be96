package conversion

import (
	_ "embed"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// The engine is the shipped package convert, with one table for each kind. Each module that has a spoke's package
// or the handler gets a copy, in internal/crdsmith/convert. Any package of the module can import it there, and an
// API that is a module of its own does not come to depend on its operator.

var (
	//go:embed handler.go.tmpl
	handlerText     string
	handlerTemplate = gocode.LazyTemplate(handlerText)
)

func engineIn(module load.Module) model.Folder {
	return model.Folder{Dir: module.Dir, Path: module.Path}.Join("internal", "crdsmith", shipped.Convert)
}

func engineOutputs(t *gen.Target) []output.Destination {
	all := []output.Destination{{Dir: t.Layout.Conversion.Dir, Files: "*.go", IsTree: true, IsCommon: true}}
	modules := t.Module.All()
	if home, err := load.FindModule(t.Layout.Conversion.Dir); err == nil && !t.Module.Owns(home.Dir) {
		modules = append(modules, home)
	}
	for _, module := range modules {
		engine := engineIn(module)
		for _, dir := range []string{engine.Dir, engine.Join("converttest").Dir} {
			all = append(all, output.Destination{Dir: dir, Files: "*.go", IsCommon: true})
		}
	}
	return all
}

// engines gathers the kinds that each module's engine must know.
type engines map[model.Folder][]*versions.Kind

func (e engines) add(engine model.Folder, k *versions.Kind) {
	if !slices.Contains(e[engine], k) {
		e[engine] = append(e[engine], k)
	}
}

func emitEngines(pass *gen.Pass, kinds []*versions.Kind, spokes []*spokePackage) error {
	all, tested := engines{}, engines{}
	for _, s := range spokes {
		for _, k := range s.kinds {
			all.add(s.engine(), k.kind)
			tested.add(s.engine(), k.kind)
		}
	}
	if engine, hasModule := emitHandler(pass, kinds); hasModule {
		for _, k := range kinds {
			all.add(engine, k)
		}
	}
	byDir := func(a, b model.Folder) int { return strings.Compare(a.Dir, b.Dir) }
	for _, engine := range slices.SortedFunc(maps.Keys(all), byDir) {
		for _, k := range all[engine] {
			emitTable(pass, engine, k)
		}
		err := errors.Join(copyShipped(pass, engine, shipped.Convert, all[engine]), copyShipped(pass, engine, shipped.ConvertTest, tested[engine]))
		if err != nil {
			return err
		}
	}
	return nil
}

// copyShipped copies the shipped package convert or converttest, unless kinds is empty.
func copyShipped(pass *gen.Pass, engine model.Folder, pkg string, kinds []*versions.Kind) error {
	files, err := shipped.Files(pkg)
	if err != nil || len(kinds) == 0 {
		return err
	}
	folder := engine.Join("..", pkg)
	imports := strings.NewReplacer(shipped.ImportPath+"/"+shipped.Convert, engine.Path)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		pass.Emit(headerFor(pass, kinds...).Copy(folder.File(name), files[name], imports))
	}
	return nil
}

func headerFor(pass *gen.Pass, kinds ...*versions.Kind) gocode.Header {
	header := pass.GoHeader
	header.Origin = kinds[0].Hub().Type.Pos
	for _, k := range kinds {
		for _, v := range k.Versions {
			header.Sources = sets.List(sets.New(header.Sources...).Insert(v.Type.Package.Path))
		}
	}
	return header
}

// fileOf returns the name of a kind's own file, such as widgets.example.com.go. The dots keep the go command from
// taking a part of the name for a GOOS.
func fileOf(k *versions.Kind) string { return filepath.Base(k.CRD.Object.Name) + ".go" }

// emitHandler adds the handler's package, and returns the engine that it imports.
// Each kind has a file of its own there, so that targets with different kinds can share the package.
func emitHandler(pass *gen.Pass, kinds []*versions.Kind) (engine model.Folder, hasModule bool) {
	if len(kinds) == 0 {
		return engine, false
	}
	folder := pass.Layout.Conversion
	home, err := load.FindModule(folder.Dir)
	if err == nil {
		_, err = load.ImportPath(folder.Dir)
	}
	if err != nil {
		pass.Report.Addf(diag.Uncompilable, kinds[0].Hub().Type.Pos,
			"the conversion handler goes below client-dir, which has no import path; set client-dir to a folder of a Go module")
		return engine, false
	}
	engine = engineIn(home)
	pass.Emit(gocode.Template(headerFor(pass, kinds...), folder.File("handler.go"), handlerTemplate, "", engine.Path))
	for _, k := range kinds {
		pass.Emit(headerFor(pass, k).Code(folder, "conversion", "kind_"+fileOf(k), func(f *gocode.File) {
			f.Reserve("request", "response", "review", "serve", "tableOf")
			f.Template(spokeTemplates, "provide", provision{engine.Path, k.CRD.Object.Name, k.Versions})
		}))
	}
	return engine, true
}

// provision is the data for code that gives an engine the Go types and functions of some versions.
type provision struct {
	Engine, CRD string
	Versions    []*versions.Version
}
