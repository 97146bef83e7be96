package schema

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Names returns the names and scope that +kubebuilder:resource or +crdsmith:resource states. The keys are the
// arguments of the kubebuilder marker, such as path and shortName.
func Names(m *load.Marker) map[string]string {
	resource, _ := m.Value.(crdmarkers.Resource)
	if own, isOwn := m.Value.(markers.ResourceValue); isOwn {
		resource = crdmarkers.Resource{
			Path: own.Plural, Singular: own.Singular, Scope: own.Scope,
			ShortName: own.ShortName, Categories: own.Categories,
		}
	}
	return byArgument(resource)
}

// Names returns the CRD's final names and scope, in the form of the function Names.
func (c *CRD) Names() map[string]string {
	names := c.Object.Spec.Names
	return byArgument(crdmarkers.Resource{
		Path: names.Plural, Singular: names.Singular, Scope: string(c.Object.Spec.Scope),
		ShortName: names.ShortNames, Categories: names.Categories,
	})
}

func byArgument(resource crdmarkers.Resource) map[string]string {
	stated := map[string]string{
		"path":       resource.Path,
		"singular":   resource.Singular,
		"scope":      resource.Scope,
		"shortName":  strings.Join(resource.ShortName, ";"),
		"categories": strings.Join(resource.Categories, ";"),
	}
	maps.DeleteFunc(stated, func(_, value string) bool { return value == "" })
	return stated
}

// applyNames applies +crdsmith:resource. Unlike +kubebuilder:resource, a line
// changes only what it states.
func (b *builder) applyNames(c *CRD) {
	all := c.Markers().All(markers.KubebuilderResource, markers.Resource)
	for i, m := range all {
		own, isOwn := m.Value.(markers.ResourceValue)
		if !isOwn {
			continue
		}
		if err := checkWord(own.Scope, markers.Resource.Words["Scope"]); own.Scope != "" && err != nil {
			b.report.Addf(diag.OwnMarker, m.Pos, "%s: %v", m.Text, err)
			continue
		}
		// Of two of crdsmith's own lines, the later one is blamed.
		for _, other := range slices.Concat(all[:i], all[i:].All(markers.KubebuilderResource)) {
			if namesDisagree(m, other) {
				b.report.Add(m.Contradicts(other))
			}
		}
		setNames(&c.Object.Spec, own)
	}
}

func namesDisagree(a, b *load.Marker) bool {
	others := Names(b)
	for argument, value := range Names(a) {
		if other, isStated := others[argument]; isStated && other != value {
			return true
		}
	}
	return false
}

func setNames(spec *apiextensionsv1.CustomResourceDefinitionSpec, stated markers.ResourceValue) {
	spec.Scope = cmp.Or(apiextensionsv1.ResourceScope(stated.Scope), spec.Scope)
	spec.Names.Plural = cmp.Or(stated.Plural, spec.Names.Plural)
	spec.Names.Singular = cmp.Or(stated.Singular, spec.Names.Singular)
	if len(stated.ShortName) > 0 {
		spec.Names.ShortNames = stated.ShortName
	}
	if len(stated.Categories) > 0 {
		spec.Names.Categories = stated.Categories
	}
}
