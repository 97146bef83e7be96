package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// refuseInvalidCRDs checks what folders, markers and the scheme rely on. A server refuses all of that too.
// Any other fault of a CRD is imported with it.
func (im *importer) refuseInvalidCRDs() {
	owners := map[runtimeschema.GroupKind]string{}
	for _, crd := range im.CRDs.Sorted() {
		spec := schema.AsCreated(crd.CustomResourceDefinition).Spec
		fault := cmp.Or(faultInNames(crd.Name, spec), faultInVersions(spec.Versions))
		for _, kind := range []string{spec.Names.Kind, spec.Names.ListKind} {
			name := runtimeschema.GroupKind{Group: spec.Group, Kind: kind}
			if other := owners[name]; other != "" {
				fault = cmp.Or(fault, fmt.Sprintf("%s is also a kind of %s", kind, other))
			}
			owners[name] = crd.Name
		}
		if fault != "" {
			im.report.Addf(diag.Unimportable, crd.Pos, "no server takes the CRD %s, since %s; correct it, or leave it out", crd.Name, fault)
		}
	}
}

func faultInNames(name string, spec apiextensionsv1.CustomResourceDefinitionSpec) string {
	names := spec.Names
	labels := []string{names.Plural, names.Singular, strings.ToLower(names.Kind), strings.ToLower(names.ListKind)}
	for _, label := range slices.Concat(labels, names.ShortNames, names.Categories) {
		if len(validation.IsDNS1035Label(label)) > 0 {
			return fmt.Sprintf("%q in spec.names is no DNS label", label)
		}
	}
	switch {
	case len(validation.IsDNS1123Subdomain(spec.Group)) > 0 || !strings.Contains(spec.Group, "."):
		return fmt.Sprintf("its group %q is no domain", spec.Group)
	case name != names.Plural+"."+spec.Group:
		return "its name is not " + names.Plural + "." + spec.Group
	case spec.Scope != apiextensionsv1.NamespaceScoped && spec.Scope != apiextensionsv1.ClusterScoped:
		return fmt.Sprintf("its scope %q is neither Namespaced nor Cluster", spec.Scope)
	}
	return ""
}

func faultInVersions(versions []apiextensionsv1.CustomResourceDefinitionVersion) string {
	seen, stored := sets.New[string](), 0
	for _, v := range versions {
		switch {
		case len(validation.IsDNS1035Label(v.Name)) > 0:
			return fmt.Sprintf("its version %q is no DNS label", v.Name)
		case seen.Has(v.Name):
			return "it has the version " + v.Name + " twice"
		case v.Schema == nil || v.Schema.OpenAPIV3Schema == nil:
			return "its version " + v.Name + " has no schema"
		case v.Storage:
			stored++
		}
		seen.Insert(v.Name)
	}
	// Catalogues cut a CRD up into one file for each version. The only version counts as the stored one.
	if stored != 1 && len(versions) != 1 {
		return fmt.Sprintf("it stores %d versions and not one", stored)
	}
	return ""
}
