package schema

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gobuffalo/flect"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-tools/pkg/crd"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// defaultPlural returns the plural of a kind without path= or plural=.
func defaultPlural(kind string) string { return strings.ToLower(flect.Pluralize(kind)) }

func newObject(kind runtimeschema.GroupKind) *apiextensionsv1.CustomResourceDefinition {
	return &apiextensionsv1.CustomResourceDefinition{
		TypeMeta: metav1.TypeMeta{APIVersion: apiextensionsv1.SchemeGroupVersion.String(), Kind: "CustomResourceDefinition"},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: kind.Group,
			Scope: apiextensionsv1.NamespaceScoped,
			Names: apiextensionsv1.CustomResourceDefinitionNames{
				Kind: kind.Kind, ListKind: kind.Kind + "List", Plural: defaultPlural(kind.Kind), Singular: strings.ToLower(kind.Kind),
			},
		},
	}
}

// Markers returns the markers on all of the kind's types. The stored version's
// come last, so that they win where controller-gen goes by map order.
func (c *CRD) Markers() load.Markers {
	all := typeMarkers(c.Skipped).All(vocab.KubebuilderResource, "kubebuilder:metadata")
	for _, stored := range []bool{false, true} {
		for _, v := range c.Versions {
			if v.Type.Markers.Has(vocab.StorageVersion) == stored {
				all = append(all, v.Type.Markers...)
			}
		}
	}
	return all
}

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
		if err := applyToCRD(m.Value, c.Object, version); err != nil {
			b.report.Addf(diag.InvalidMarker, m.Pos, "%s: %v", m.Text, err)
		}
	}
	b.applyNames(c)
	c.Object.Name = c.Object.Spec.Names.Plural + "." + c.Object.Spec.Group
	for _, v := range c.Versions {
		b.applyStatus(v)
		b.applyScale(v)
		b.applyColumns(v)
	}
	b.checkVersions(c)
}

func applyToCRD(value any, object *apiextensionsv1.CustomResourceDefinition, version string) error {
	if metadata, ok := value.(crdmarkers.Metadata); ok {
		if slices.ContainsFunc(slices.Concat(metadata.Labels, metadata.Annotations), func(entry string) bool { return !strings.Contains(entry, "=") }) {
			return errors.New(`an entry has no value; write each as "key=value"`)
		}
	}
	switch marker := value.(type) {
	case crd.SpecMarker:
		return marker.ApplyToCRD(&object.Spec, version)
	case crd.Marker:
		return marker.ApplyToCRD(object, version)
	}
	return nil
}

// Names returns the names and scope that a resource marker of either dialect
// states, by the kubebuilder argument's name.
func Names(m *load.Marker) map[string]string {
	resource, _ := m.Value.(crdmarkers.Resource)
	if own, isOwn := m.Value.(vocab.Resource); isOwn {
		resource = crdmarkers.Resource{Path: own.Plural, Singular: own.Singular, Scope: own.Scope, ShortName: own.ShortName, Categories: own.Categories}
	}
	stated := map[string]string{}
	for name, value := range map[string]string{
		"path": resource.Path, "singular": resource.Singular, "scope": resource.Scope,
		"shortName": strings.Join(resource.ShortName, ";"), "categories": strings.Join(resource.Categories, ";"),
	} {
		if value != "" {
			stated[name] = value
		}
	}
	return stated
}

// applyNames differs from +kubebuilder:resource in that a line changes only
// what it states.
func (b *builder) applyNames(c *CRD) {
	all := c.Markers().All(vocab.KubebuilderResource, vocab.ResourceName)
	spec := &c.Object.Spec
	for i, m := range all {
		own, isOwn := m.Value.(vocab.Resource)
		if !isOwn {
			continue
		}
		if err := checkWord(own.Scope, vocab.Scopes); own.Scope != "" && err != nil {
			b.report.Addf(diag.OwnMarker, m.Pos, "%s: %v", m.Text, err)
			continue
		}
		for name, value := range Names(m) {
			for j, other := range all {
				if stated := Names(other)[name]; stated != "" && stated != value && (j < i || other.Name != m.Name) {
					reportContradiction(b.report, m, other)
				}
			}
			switch name {
			case "path":
				spec.Names.Plural = value
			case "singular":
				spec.Names.Singular = value
			case "scope":
				spec.Scope = apiextensionsv1.ResourceScope(value)
			case "shortName":
				spec.Names.ShortNames = own.ShortName
			case "categories":
				spec.Names.Categories = own.Categories
			}
		}
	}
}

// hasStatusField reports whether a kind has status in its JSON.
func hasStatusField(prog *load.Program, kind *load.Type) bool {
	var search func(t *load.Type, depth int) bool
	search = func(t *load.Type, depth int) bool {
		return slices.ContainsFunc(prog.Struct(t).Fields, func(field *load.Field) bool {
			if inner := prog.Resolve(field.Owner.Package, field.Node.Type); field.JSON.Inline() && inner != nil && depth > 0 {
				return search(inner, depth-1)
			}
			return field.JSON.Name == "status"
		})
	}
	return search(kind, 5)
}

func (b *builder) applyStatus(v *Version) {
	hasField := hasStatusField(b.prog, v.Type)
	needsField := v.Type.Markers.First(vocab.RolloutName)
	wanted := hasField && v.Type.Markers.Has(vocab.ResourceName)
	for _, m := range v.Type.Markers.All(vocab.ResourceName) {
		switch status := m.Value.(vocab.Resource).Status; {
		case status == nil:
		case *status:
			needsField = m
		default:
			wanted = false
			if upstream := v.Type.Markers.First(vocab.StatusSubresource); upstream != nil {
				reportContradiction(b.report, m, upstream)
			}
		}
	}
	if needsField != nil && !hasField {
		b.report.Addf(diag.OwnMarker, needsField.Pos, "%s: %s has no status; add a field tagged `json:\"status,omitempty\"`", needsField.Text, v.Type.Name)
	}
	if wanted {
		v.subresources().Status = &apiextensionsv1.CustomResourceSubresourceStatus{}
	}
}

func (v *Version) subresources() *apiextensionsv1.CustomResourceSubresources {
	if v.Spec().Subresources == nil {
		v.Spec().Subresources = &apiextensionsv1.CustomResourceSubresources{}
	}
	return v.Spec().Subresources
}

func (b *builder) checkVersions(c *CRD) {
	kind := c.Main().Type
	var names []string
	stored, served := false, false
	for i, v := range c.Versions {
		if i > 0 && c.Versions[i-1].Name == v.Name {
			b.report.Addf(diag.BadVersions, v.Type.Pos, "version %s of %s is also declared at %s; give one package another +versionName or +groupName",
				v.Name, kind.Name, diag.Nearby(v.Type.Pos, c.Versions[i-1].Type.Pos))
			return
		}
		names = append(names, v.Name)
		stored, served = stored || v.Spec().Storage, served || v.Spec().Served
	}
	problem := ""
	switch {
	case !stored:
		problem = fmt.Sprintf("%s has versions %s, and none is stored; mark one +kubebuilder:storageversion", kind.Name, strings.Join(names, ", "))
	case !served:
		problem = fmt.Sprintf("no version of %s is served; remove a +kubebuilder:unservedversion", kind.Name)
	default:
		return
	}
	b.report.Addf(diag.BadVersions, kind.Pos, "%s", problem)
}
