// Package openapi stands in for openapi-gen, as kube_codegen.sh runs it.
//
// kube-openapi's own generators write the text, from a gengo universe that is filled
// from the one load. They answer bad input by logging, exiting or writing Go that does
// not compile, and name no line. So a run has three steps:
//
//  1. The plan chooses the tagged structs, and adds those that they refer to.
//  2. The checks report all that the generators would stumble over.
//  3. The jobs, which run only without errors, let them write.
package openapi

import (
	"bytes"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes one package, a file beside the types that have model names, and a report.
var Generator = &gen.Generator{
	Name:    "openapi",
	Doc:     "openapi-gen's [definitions, model names and report](openapi.md), for an aggregated API server.",
	Markers: tags,
	Options: options{Dir: "pkg/generated/openapi", File: "zz_generated.openapi.go", Referenced: true},
	Needs:   needs,
	Outputs: outputs,
	Run:     run,
}

var tags = []*markers.Definition{markers.OpenAPIGen, markers.OpenAPIModelPackage}

type options struct {
	Dir        string   `key:"openapi-dir" flag:"DIR" is:"output" help:"Folder for the Go package with the OpenAPI definitions."`
	File       string   `key:"openapi-file" is:"Go file name" help:"Name of the file with the OpenAPI definitions, in openapi-dir."`
	Referenced bool     `key:"openapi-referenced" help:"Every struct that a definition refers to gets one too. With false, only tagged and listed packages do, as with openapi-gen."`
	Report     string   `key:"openapi-report" flag:"FILE" is:"output file" help:"File that lists the known violations of openapi-gen's API rules. Without it, they are not checked."`
	Packages   []string `key:"openapi-packages" help:"Import paths of more packages whose tagged types all get OpenAPI definitions, even if nothing refers to them."`
}

// Check returns what is wrong with the value of one key.
func (o options) Check(key string) error {
	switch key {
	case "openapi-dir":
		// The generated text has fixed names for two imports, which gengo keeps clear of the package's own.
		name := filepath.Base(o.Dir)
		if !token.IsIdentifier(name) || slices.Contains([]string{"main", "common", "spec"}, name) {
			return fmt.Errorf("the package with the definitions cannot be named %q; end the path in openapi", name)
		}
	case "openapi-report":
		if filepath.Ext(o.Report) == ".go" {
			return errors.New("the report is not Go; give it a name such as violation_exceptions.list")
		}
	case "openapi-packages":
		for _, importPath := range o.Packages {
			if !load.IsImportPath(importPath) {
				return fmt.Errorf("%q is not the import path of one package; write one such as k8s.io/api/core/v1", importPath)
			}
		}
	}
	return nil
}

// standardPackages are the packages that kube_codegen.sh adds. Every server needs their definitions.
var standardPackages = []string{
	load.MetaV1,
	"k8s.io/apimachinery/pkg/runtime",
	"k8s.io/apimachinery/pkg/version",
	"k8s.io/apimachinery/pkg/api/resource",
}

// morePackages returns the packages whose tagged types get definitions, beside the target's own.
func (o options) morePackages() []string {
	if !o.Referenced {
		return o.Packages
	}
	return slices.Concat(standardPackages, o.Packages)
}

func needs(t *gen.Target) load.Needs {
	return load.Needs{Tags: tags, Packages: config.Get[options](t.Config).morePackages()}
}

const modelNamesFile = "zz_generated.model_name.go"

func outputs(t *gen.Target) []output.Destination {
	o, upstream := config.Get[options](t.Config), []string{"openapi-gen"}
	all := []output.Destination{
		{Dir: o.Dir, Files: o.File, Replaces: upstream},
		{Files: modelNamesFile, Replaces: upstream},
	}
	if o.Report != "" {
		report := output.OneFile(o.Report)
		report.Recognizes, report.Baseline = isReport, o.Report
		all = append(all, report)
	}
	return all
}

func run(pass *gen.Pass) error {
	p := newPlan(pass)
	if p == nil {
		return nil
	}
	p.checkModelNames()
	p.checkTypes()
	p.checkMerging()
	p.checkUnnamed()
	p.reportIdleTags()
	reportOtherDefinitions(pass, p.options)

	pass.Emit(p.definitionsJob())
	pass.Emit(p.modelNameJobs()...)
	if p.options.Report != "" {
		pass.Emit(p.reportJob())
	}
	return nil
}

// reportOtherDefinitions finds the file from before a change of openapi-file, beside which the new one would not compile.
func reportOtherDefinitions(pass *gen.Pass, o options) {
	// The listing is no input of the cache, since the run's own file changes it.
	names, _ := fs.Glob(os.DirFS(o.Dir), "*.go") // the pattern is valid
	folder := pass.Inspect(o.Dir)
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == o.File }) {
		if content, _ := fs.ReadFile(folder, name); bytes.Contains(content, []byte("\nfunc GetOpenAPIDefinitions(")) {
			pass.Report.Addf(diag.NameClash, token.Position{Filename: filepath.Join(o.Dir, name), Line: 1},
				"this file declares GetOpenAPIDefinitions, as %s will; delete this file, or set openapi-file to its name", o.File)
		}
	}
}
