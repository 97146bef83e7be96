package schema

import (
	"slices"
	"strings"

	"github.com/gobuffalo/flect"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// defaultPlural returns the plural of a kind without path= or plural=.
func defaultPlural(kind string) string { return strings.ToLower(flect.Pluralize(kind)) }

func newObject(kind runtimeschema.GroupKind) *apiextensionsv1.CustomResourceDefinition {
	return &apiextensionsv1.CustomResourceDefinition{
		TypeMeta: metav1.TypeMeta{
			APIVersion: apiextensionsv1.SchemeGroupVersion.String(),
			Kind:       "CustomResourceDefinition",
		},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: kind.Group,
			Scope: apiextensionsv1.NamespaceScoped,
			Names: apiextensionsv1.CustomResourceDefinitionNames{
				Kind:     kind.Kind,
				ListKind: kind.Kind + "List",
				Plural:   defaultPlural(kind.Kind),
				Singular: strings.ToLower(kind.Kind),
			},
		},
	}
}

// assemble applies the markers that are about a kind as a whole.
func (b *builder) assemble(c *CRD) {
	for _, v := range c.Versions {
		entry := apiextensionsv1.CustomResourceDefinitionVersion{Name: v.Name, Served: true, Storage: len(c.Versions) == 1}
		if v.Root != nil {
			entry.Schema = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: v.Root.Schema}
		}
		c.Object.Spec.Versions = append(c.Object.Spec.Versions, entry)
	}
	for _, m := range c.Markers() {
		version := ""
		if i := slices.IndexFunc(c.Versions, func(v *Version) bool { return v.Type.Spec == m.Node }); i >= 0 {
			version = c.Versions[i].Name
		}
		if err := ctools.ApplyToCRD(m.Value, c.Object, version); err != nil {
			b.faultf(diag.InvalidMarker, m.Pos, "%s: %v", m.Text, err)
		}
	}
	b.applyNames(c)
	b.applyImported(c)
	c.Object.Name = c.Object.Spec.Names.Plural + "." + c.Object.Spec.Group
	for _, v := range c.Versions {
		b.applyStatus(v)
		b.applyScale(v)
		b.applyColumns(v)
		v.forgetRemovedFields()
	}
	b.applyOptions(c)
}

func (b *builder) applyOptions(c *CRD) {
	if len(b.options.Labels) > 0 {
		c.Object.Labels = labels.Merge(b.options.Labels, c.Object.Labels)
	}
	if len(b.options.Annotations) > 0 {
		c.Object.Annotations = labels.Merge(b.options.Annotations, c.Object.Annotations)
	}
	if !b.options.OmitToolVersion {
		metav1.SetMetaDataAnnotation(&c.Object.ObjectMeta, ctools.VersionAnnotation, ctools.Linked())
	}
	if preserves := b.options.PreserveUnknownFields; preserves != nil {
		c.Object.Spec.PreserveUnknownFields = *preserves
		c.StatesPreservation = true
	}
}

func (v *Version) subresources() *apiextensionsv1.CustomResourceSubresources {
	if v.Spec().Subresources == nil {
		v.Spec().Subresources = &apiextensionsv1.CustomResourceSubresources{}
	}
	return v.Spec().Subresources
}
