package model

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// UntypedKinds returns each version in existing-crds that the clientset does not serve.
// Such a kind has only what describes its CRD, and no Go type.
func (m *Model) UntypedKinds() []*Kind {
	var untyped []*Kind
	served := m.Clientset.ServedKinds()
	for _, file := range m.Files {
		spec := file.Spec
		crd := &schema.CRD{Object: file.CustomResourceDefinition, Origin: schema.FromFile, File: file.Pos}
		for _, stated := range spec.Versions {
			version := &schema.Version{CRD: crd, Name: stated.Name}
			if stated.Schema != nil && stated.Schema.OpenAPIV3Schema != nil {
				version.Root = schema.TreeOf(stated.Schema.OpenAPIV3Schema)
			}
			crd.Versions = append(crd.Versions, version)
			isServed := slices.ContainsFunc(served, func(k *Kind) bool {
				return k.GroupVersion.Group == spec.Group && k.GroupVersion.Version == stated.Name && k.Name == spec.Names.Kind
			})
			if !isServed {
				untyped = append(untyped, &Kind{
					// Its merge schema is named after the package, so that must differ for each version.
					GroupVersion: unplaced(spec.Group, stated.Name, spec.Group+"/"+stated.Name),
					Name:         spec.Names.Kind, Resource: spec.Names.Plural, Namespaced: crd.Namespaced(), Served: version, Shape: version.Root,
				})
			}
		}
	}
	return untyped
}
