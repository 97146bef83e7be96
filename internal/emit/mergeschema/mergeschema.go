// Package mergeschema emits the schema for server-side apply. It converts each
// CRD with the server's own code, so that the two agree.
//
// Apply builders need that schema to extract a manager's fields, and fakes need it to merge.
// definitions.go reduces the CRDs to what merging reads, with one definition for all structs of a
// group that have one shape. The result is a YAML text inside a generated Go file.
package mergeschema

import (
	"cmp"
	"fmt"
	"maps"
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

// Job returns the file that declares merge.Kinds.
func Job(index *model.Index, header gocode.Header) output.Job {
	return header.Code(index.Internal.Join(shipped.Merge), shipped.Merge, "kinds.go", func(f *gocode.File) {
		for _, v := range index.Versions {
			f.Alias(v.Package, v.Alias)
		}
		f.Decl("Kinds is the merge schema of the clientset.").
			Var().Id("Kinds").Op("=").Add(Literal(f, index.Layout, index.Resources(), index.MergeTypes))
	})
}

// Literal returns the merge schema of some resources as a Go value.
func Literal(f *gocode.File, layout model.Layout, resources []model.Resource, all []model.MergeType) jen.Code {
	var names []jen.Code
	for _, r := range resources {
		kind := f.GroupVersion(r.API).Dot("WithKind").Call(jen.Lit(r.Kind))
		names = append(names, kind.Op(":").Lit(r.SchemaName))
	}
	byName := func(a, b model.MergeType) int { return cmp.Compare(a.Name, b.Name) }
	text := []byte("types:\n")
	for _, t := range slices.Compact(slices.SortedFunc(slices.Values(all), byName)) {
		text = append(text, t.YAML...)
	}
	return jen.Op("&").Add(f.Ref(layout.Shipped(shipped.Merge).Path, "Schema")).Add(gocode.Lines("{", "}",
		jen.Id("TypeNames").Op(":").Map(f.Ref(gocode.Schema, "GroupVersionKind")).String().Add(gocode.Lines("{", "}", names...)),
		jen.Id("YAML").Op(":").Add(gocode.RawYAML(text)),
	))
}

// Types returns the definitions for some kinds. A kind whose CRD no server would take is merged
// without a schema, and passed to refused.
//
// Each API group is converted by itself, so that its definitions have the same names whichever other groups there are.
func Types(release model.ClientGo, kinds []*model.Kind, refused func(*model.Kind)) ([]model.MergeType, error) {
	byGroup := map[string][]*model.Kind{}
	for _, k := range kinds {
		byGroup[k.GroupVersion.Group] = append(byGroup[k.GroupVersion.Group], k)
	}
	var all []model.MergeType
	for _, group := range slices.Sorted(maps.Keys(byGroup)) {
		converted, err := convertGroup(release, byGroup[group], refused)
		if err != nil {
			return nil, fmt.Errorf("derive the merge schema: %w", err)
		}
		// The library keeps every event of a document in memory, so it gets one definition at a time.
		for one := range slices.Chunk(converted.Types, 1) {
			text, err := yaml.Marshal(one)
			if err != nil {
				return nil, err
			}
			all = append(all, model.MergeType{Name: one[0].Name, YAML: string(text)})
		}
	}
	return all, nil
}

func derive(release model.ClientGo, kinds, untyped []*model.Kind) (*mergediff.Schema, error) {
	d := definitions{byName: map[string]*spec.Schema{}, byShape: map[string]string{}, nullable: release.NullableMergeSchema}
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

func convertGroup(release model.ClientGo, kinds []*model.Kind, refused func(*model.Kind)) (*mergediff.Schema, error) {
	converted, err := derive(release, kinds, nil)
	if err != nil {
		var untyped []*model.Kind
		for _, k := range kinds {
			if _, err := derive(release, []*model.Kind{k}, nil); err != nil {
				untyped = append(untyped, k)
				refused(k)
			}
		}
		converted, err = derive(release, kinds, untyped)
	}
	if err != nil {
		return nil, err
	}
	slices.SortFunc(converted.Types, func(a, b mergediff.TypeDef) int { return cmp.Compare(a.Name, b.Name) })
	for _, definition := range converted.Types {
		if object := definition.Map; object != nil {
			slices.SortFunc(object.Fields, func(a, b mergediff.StructField) int { return cmp.Compare(a.Name, b.Name) })
		}
	}
	return converted, nil
}
