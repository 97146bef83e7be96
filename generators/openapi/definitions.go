package openapi

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"k8s.io/gengo/v2/generator"
	"k8s.io/gengo/v2/namer"
	gengo "k8s.io/gengo/v2/types"
	"k8s.io/kube-openapi/cmd/openapi-gen/args"
	"k8s.io/kube-openapi/pkg/generators"

	"github.com/crdsmith/crdsmith/internal/files/output"
)

func (p *plan) definitionsJob() output.Job {
	header := p.pass.GoHeader.InPackage(p.origin, p.sources()...)
	return header.Text(filepath.Join(p.options.Dir, p.options.File), p.writeDefinitions)
}

func (p *plan) writeDefinitions(text *bytes.Buffer) error {
	g, _ := p.upstreamGenerators()
	context := &generator.Context{Universe: p.commentsAndEnums(), Order: p.defined}
	context.Namers = g.Namers(context)
	context.Namers["private"] = distinctNames(context.Namers["private"], p.defined)
	// The text spells these two imports out, so no API package may take their names.
	context.Namers["raw"].Name(gengo.Ref(commonPackage, "OpenAPIDefinition"))
	context.Namers["raw"].Name(gengo.Ref(specPackage, "Schema"))

	var body bytes.Buffer
	if err := drive(g, context, &body); err != nil {
		return err
	}
	fmt.Fprintf(text, "package %s\n\n", p.packageName())
	fmt.Fprintf(text, "import (\n%s\n)\n\n", strings.Join(g.Imports(context), "\n"))
	_, err := body.WriteTo(text)
	return err
}

func (p *plan) packageName() string {
	if pkg := p.pass.Program.PackageIn(p.options.Dir); pkg != nil && pkg.Name != "" {
		return pkg.Name
	}
	return filepath.Base(p.options.Dir)
}

// upstreamGenerators returns new instances of kube-openapi's two generators, which it hands out only through a
// gengo target.
func (p *plan) upstreamGenerators() (definitions, violations generator.Generator) {
	context := &generator.Context{FileTypes: map[string]generator.FileType{}}
	target := generators.GetOpenAPITargets(context, &args.Args{OutputPkg: p.importPath}, nil)[0]
	both := target.Generators(context)
	return both[0], both[1]
}

// commentsAndEnums returns a universe with only what the generator looks up: the tags of packages, and enums. The
// generator searches its whole universe twice for each struct, so anything more would slow it down.
func (p *plan) commentsAndEnums() gengo.Universe {
	small := gengo.Universe{}
	for importPath, in := range p.inputs {
		small.Package(importPath).Comments = without(in.comments, func(tag, _ string) bool { return tag == "" })
		for name, t := range p.universe.Named(importPath) {
			if hasTag(t.CommentLines, "enum") {
				small.Package(importPath).Types[name] = t
			}
		}
	}
	for _, constant := range p.enums {
		small.Package(constant.Name.Package).Constants[constant.Name.Name] = constant
	}
	return small
}

// drive does what gengo's ExecuteTarget does, but for the files and the gofmt process.
func drive(g generator.Generator, context *generator.Context, w io.Writer) error {
	if err := g.Init(context, w); err != nil {
		return err
	}
	for _, t := range context.Order {
		if err := g.GenerateType(context, t, w); err != nil {
			return err
		}
	}
	return g.Finalize(context, w)
}

// fixedNames is a gengo namer.
type fixedNames map[*gengo.Type]string

func (n fixedNames) Name(t *gengo.Type) string { return n[t] }

// distinctNames tells apart the functions for structs whose import paths end alike.
func distinctNames(usual namer.Namer, structs []*gengo.Type) fixedNames {
	names, isTaken := fixedNames{}, map[string]bool{}
	for _, t := range structs {
		name := usual.Name(t)
		for isTaken[name] {
			name += "_"
		}
		names[t], isTaken[name] = name, true
	}
	return names
}
