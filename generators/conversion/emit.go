package conversion

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/gocode"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/shipped"
	"github.com/crdsmith/crdsmith/internal/sorted"
	"github.com/crdsmith/crdsmith/internal/symbols"
	"github.com/crdsmith/crdsmith/markers"
)

var (
	//go:embed spoke.go.tmpl
	spokeText string
	//go:embed roundtrip.go.tmpl
	testText string

	spokeTemplates, testTemplate = gocode.LazyTemplate(spokeText), gocode.LazyTemplate(testText)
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
	Own, Hub       *layout
	IsStored       bool
	// NeedsTo and NeedsFrom are for controller-runtime's methods.
	NeedsTo, NeedsFrom bool
	// Words are strings that its schemas allow somewhere.
	Words []string
}

func (s *spokePackage) data() []kindData {
	var all []kindData
	for _, k := range s.kinds {
		all = append(all, kindData{
			Name: k.own.Type.Name, Version: k.own.Name, HubVersion: k.hub.Name, HubPackage: k.hub.Type.Package.Path,
			ToHub: k.root.bodies[spokeSide].name, FromHub: k.root.bodies[hubSide].name,
			Own: k.ofOwn, Hub: k.ofHub,
			IsStored:  k.own.Spec().Storage,
			NeedsTo:   lacksMethod(s.pass, k.own.Type, "ConvertTo"),
			NeedsFrom: lacksMethod(s.pass, k.own.Type, "ConvertFrom"),
			Words:     wordsOf(k.own, k.hub),
		})
	}
	return all
}

// wordsOf returns the strings that the user's own markers give as examples, defaults or enum values.
func wordsOf(versions ...*schema.Version) []string {
	var words []string
	for _, v := range versions {
		if v.Root == nil {
			continue
		}
		v.Root.Walk(func(n *schema.Node) {
			values := slices.Clone(n.Schema.Enum)
			for _, value := range []*apiextensionsv1.JSON{n.Schema.Example, n.Schema.Default} {
				if value != nil {
					values = append(values, *value)
				}
			}
			for _, value := range values {
				var word string
				if n.Field != nil && n.Field.Owner.Package.Owned && json.Unmarshal(value.Raw, &word) == nil {
					words = append(words, word)
				}
			}
		})
	}
	return sorted.Union(words)
}

func (s *spokePackage) emit() {
	var sources []string
	for _, p := range s.sources() {
		sources = append(sources, p.Path)
	}
	slices.Sort(sources)
	header := s.pass.GoHeader.InPackage(s.kinds[0].own.Type.Pos, sources...)
	s.pass.Emit(header.Text(filepath.Join(s.pkg.Dir, annotationFile), s.writeAnnotationCode))
	s.pass.Emit(header.CodeIn(s.pkg, testFile, func(f *gocode.File) {
		f.Reserve(localNames...)
		f.Template(testTemplate, "", s.data())
	}))
	for _, k := range s.kinds {
		for _, t := range k.root.types {
			header.Needs = append(header.Needs, symbols.Use{Package: t.Package.Path, Name: t.Name + ".DeepCopy"})
		}
	}
	s.pass.Emit(header.CodeIn(s.pkg, spokeFile, s.writeFunctions))
}

func (s *spokePackage) writeFunctions(f *gocode.File) {
	f.Reserve(localNames...)
	f.Alias(scopePackage, "conversion")
	f.Alias("sigs.k8s.io/controller-runtime/pkg/conversion", "ctrlconversion")
	f.Template(spokeTemplates, "kinds", s.data())
	// With conversion-gen's tag, its file has that function, whoever writes it.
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

// writeAnnotationCode joins the files of the shipped package.
func (s *spokePackage) writeAnnotationCode(out *bytes.Buffer) error {
	files, err := shipped.Files(shipped.Keep)
	if err != nil {
		return err
	}
	var standard, others []string
	var declarations strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fset := token.NewFileSet()
		head, err := parser.ParseFile(fset, name, files[name], parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range head.Imports {
			line := files[name][fset.Position(spec.Pos()).Offset:fset.Position(spec.End()).Offset]
			if strings.Contains(line, ".") {
				others = append(others, line)
			} else {
				standard = append(standard, line)
			}
		}
		declarations.WriteString(files[name][fset.Position(head.End()).Offset:])
	}
	// Formatting sorts the imports, and drops those that repeat.
	_, err = fmt.Fprintf(out, "package %s\n\nimport (\n%s\n\n%s\n)\n%s",
		s.pkg.Name, strings.Join(standard, "\n"), strings.Join(others, "\n"), &declarations)
	return err
}
