// Package validation makes the strict fakes enforce schemas and CEL. The logic is the
// server's, called from the shipped package validation; what is generated holds each kind's schema.
//
// It joins the fakes through one file of its own in fakeutil. So their generators need not
// know of it, and a run of any one of the three leaves the others' code right.
package validation

import (
	_ "embed"
	"errors"
	"slices"

	"github.com/dave/jennifer/jen"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
	"github.com/crdsmith/crdsmith/internal/shipped/validation"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// Generator writes into the folder internal, below client-dir.
var Generator = clientcode.InFamily(gen.Generator{
	Name:        "validation",
	Doc:         "Schema and CEL [validation](fakes.md#validation) in the strict fakes, which then import k8s.io/apiextensions-apiserver.",
	Schemas:     schema.ForMerging,
	AltersFakes: true,
	Outputs:     outputs,
	Run:         run,
	RunIndex:    runIndex,
})

func outputs(t *gen.Target) []output.Destination {
	return append(clientcode.FakeServerOutputs(t.Layout),
		clientcode.Tree(t.Layout.Internal.Join(shipped.Validation)),
		output.OneFile(clientcode.ValidationHook(t.Layout)),
	)
}

var (
	//go:embed hook.go.tmpl
	hookText string

	hookTemplate = gocode.LazyTemplate(hookText)
)

func runIndex(pass *gen.IndexPass) error {
	return errors.Join(clientcode.EmitFakeServer(pass), clientcode.EmitShipped(pass, shipped.Validation))
}

func run(pass *gen.Pass) error {
	cs, header := pass.Clientset, pass.GoHeader
	pass.Emit(
		gocode.Template(header, clientcode.ValidationHook(cs.Layout), hookTemplate, "", cs),
		header.Code(cs.Internal.Join(shipped.Validation), shipped.Validation, "kinds.go", func(f *gocode.File) {
			declareKinds(f, slices.Concat(cs.ServedKinds(), pass.UntypedKinds()))
		}),
	)
	return nil
}

func declareKinds(f *gocode.File, kinds []*model.Kind) {
	f.Reserve("Kinds", "Lazy", "New", "Definition", "Validator")
	var entries []jen.Code
	for _, k := range kinds {
		if k.Shape == nil {
			continue
		}
		text, err := yaml.Marshal(definitionOf(k))
		f.Fail(err)
		kind := f.GroupVersion(k.GroupVersion.API).Dot("WithKind").Call(jen.Lit(k.KindInJSON()))
		entries = append(entries, kind.Op(":").Values(jen.Id("YAML").Op(":").Add(gocode.RawYAML(text))))
	}
	f.Decl("Kinds holds the validator of each kind that has a schema.").
		Var().Id("Kinds").Op("=").
		Map(f.Ref(gocode.Schema, "GroupVersionKind")).Op("*").Id("Lazy").Add(gocode.Lines("{", "}", entries...))
}

func definitionOf(k *model.Kind) *validation.Definition {
	d := &validation.Definition{Namespaced: k.Namespaced, Schema: *k.Shape.Schema.DeepCopy()}
	ctools.TruncateDescriptions(&d.Schema, 0)
	if k.Served == nil {
		return d
	}
	d.Namespaced = k.Served.CRD.Namespaced()
	if subresources := k.Served.Spec().Subresources; subresources != nil {
		d.Scale = subresources.Scale
	}
	return d
}
