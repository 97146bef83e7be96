package crd

import (
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/gen"
)

// isStale cannot go by the annotation alone: other projects' CRDs have it too.
func isStale(file gen.Leftover) bool {
	group, plural, _ := strings.Cut(strings.TrimSuffix(file.Name, ".yaml"), "_")
	served := file.Served[plural+"."+group]
	hadClient := len(served) > 0 && !slices.ContainsFunc(served, func(source string) bool { return !file.Scope.Covers(source) })
	apis := slices.DeleteFunc(slices.Clone(file.APIs), func(api gen.API) bool { return api.Group != group })
	if !hadClient && len(apis) == 0 {
		return false
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if yaml.Unmarshal([]byte(file.Content), &crd) != nil {
		return false
	}
	if crd.Annotations[ctools.VersionAnnotation] == "" || file.Name != fileName(crd.Spec.Group, crd.Spec.Names.Plural) {
		return false
	}
	ownsGroup := file.Scope.WholeModule() && slices.ContainsFunc(apis, func(api gen.API) bool { return api.Owned })
	sawEveryVersion := true
	for _, version := range crd.Spec.Versions {
		sawEveryVersion = sawEveryVersion && slices.ContainsFunc(apis, func(api gen.API) bool { return api.Version == version.Name })
	}
	return hadClient || ownsGroup || sawEveryVersion
}
