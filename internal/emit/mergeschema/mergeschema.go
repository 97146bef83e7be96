// Package mergeschema emits the schema for server-side apply. It converts each
// CRD with the server's own code, so that the two agree.
//
// Apply builders need that schema to extract a manager's fields, and fakes need it to merge.
// definitions.go reduces the CRDs to what merging reads, with one definition for all structs of one
// shape. The result is a YAML text inside a generated Go file.
package mergeschema

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"
	"go.yaml.in/yaml/v2"
	"k8s.io/kube-openapi/pkg/schemaconv"
	"k8s.io/kube-openapi/pkg/validation/spec"
	mergediff "sigs.k8s.io/structured-merge-diff/v6/schema"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// Job returns the file that declares merge.Kinds. A kind whose CRD no server
// would take is merged without a schema, and passed to refused.
func Job(cs *model.Clientset, header gocode.Header, refused func(*model.Kind)) output.Job {
	folder := cs.Internal.Join(shipped.Merge)
	return output.Job{Path: folder.File("kinds.go"), Origin: header.Origin, Render: func() ([]byte, error) {
		text, err := schemaYAML(cs, cs.ServedKinds(), refused)
		if err != nil {
			return nil, err
		}
		return header.Code(folder, shipped.Merge, "kinds.go", func(f *gocode.File) { declare(f, cs, text) }).Render()
	}}
}

func declare(f *gocode.File, cs *model.Clientset, text []byte) {
	for _, gv := range cs.Versions {
		f.Alias(gv.Package, gv.Alias)
	}
	f.Decl("Kinds is the merge schema of the clientset.").Var().Id("Kinds").Op("=").Add(literal(f, cs, cs.ServedKinds(), text))
}

// Literal returns the merge schema of other kinds than the clientset's. One that no server would take is merged without a schema.
func Literal(f *gocode.File, cs *model.Clientset, kinds []*model.Kind) jen.Code {
	text, err := schemaYAML(cs, kinds, func(*model.Kind) {})
	f.Fail(err)
	return literal(f, cs, kinds, text)
}

func literal(f *gocode.File, cs *model.Clientset, kinds []*model.Kind, text []byte) jen.Code {
	var names []jen.Code
	for _, k := range kinds {
		kind := f.GroupVersion(k.GroupVersion).Dot("WithKind").Call(jen.Lit(k.KindInJSON()))
		names = append(names, kind.Op(":").Lit(k.SchemaName()))
	}
	return jen.Op("&").Add(f.Ref(cs.Shipped(shipped.Merge).Path, "Schema")).Add(gocode.Lines("{", "}",
		jen.Id("TypeNames").Op(":").Map(f.Ref(gocode.Schema, "GroupVersionKind")).String().Add(gocode.Lines("{", "}", names...)),
		jen.Id("YAML").Op(":").Add(gocode.RawYAML(text)),
	))
}

func derive(cs *model.Clientset, kinds, untyped []*model.Kind) (*mergediff.Schema, error) {
	d := definitions{byName: map[string]*spec.Schema{}, byShape: map[string]string{}, nullable: cs.ClientGo.NullableMergeSchema}
	for _, k := range kinds {
		root := &untypedKind
		if k.Shape != nil && !slices.Contains(untyped, k) {
			root = k.Shape.ForMerging()
		}
		converted, _ := d.convert(k.SchemaName(), asResource(*root), false)
		d.byName[k.SchemaName()] = &converted
	}
	return schemaconv.ToSchemaFromOpenAPI(d.byName, false)
}

func schemaYAML(cs *model.Clientset, kinds []*model.Kind, refused func(*model.Kind)) ([]byte, error) {
	converted, err := derive(cs, kinds, nil)
	if err != nil {
		var untyped []*model.Kind
		for _, k := range kinds {
			if _, err := derive(cs, []*model.Kind{k}, nil); err != nil {
				untyped = append(untyped, k)
				refused(k)
			}
		}
		converted, err = derive(cs, kinds, untyped)
	}
	if err != nil {
		return nil, fmt.Errorf("derive the merge schema: %w", err)
	}
	slices.SortFunc(converted.Types, func(a, b mergediff.TypeDef) int { return cmp.Compare(a.Name, b.Name) })
	for _, definition := range converted.Types {
		if object := definition.Map; object != nil {
			slices.SortFunc(object.Fields, func(a, b mergediff.StructField) int { return cmp.Compare(a.Name, b.Name) })
		}
	}
	return marshal(converted)
}

// marshal takes one type at a time, since the library keeps every event of a document in memory.
func marshal(converted *mergediff.Schema) ([]byte, error) {
	if len(converted.Types) == 0 {
		return yaml.Marshal(converted)
	}
	parts := [][]byte{[]byte("types:\n")}
	for one := range slices.Chunk(converted.Types, 1) {
		text, err := yaml.Marshal(one)
		if err != nil {
			return nil, err
		}
		parts = append(parts, text)
	}
	return slices.Concat(parts...), nil
}
