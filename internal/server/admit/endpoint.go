package admit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apimachinery/pkg/runtime/schema"

	nodes "github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/shipped/validation"
)

// Endpoint is one version of a CRD.
type Endpoint struct {
	CRD     *CRD
	Version *apiextensionsv1.CustomResourceDefinitionVersion

	kind       schema.GroupVersionKind
	structural *structuralschema.Structural
	validator  func() (*validation.Validator, error)
	tracer     func() (*tracer, error)
}

func newEndpoint(crd *CRD, version *apiextensionsv1.CustomResourceDefinitionVersion) (*Endpoint, error) {
	e := &Endpoint{CRD: crd, Version: version}
	e.kind = schema.GroupVersionKind{Group: crd.Spec.Group, Version: version.Name, Kind: crd.Spec.Names.Kind}
	var err error
	if e.structural, err = structuralOf(version); err != nil {
		return nil, fmt.Errorf("version %s has no usable schema: %w", version.Name, err)
	}
	e.validator = sync.OnceValues(func() (*validation.Validator, error) { return validation.New(e.kind, e.definition()) })
	e.tracer = sync.OnceValues(e.newTracer)
	return e, nil
}

func structuralOf(version *apiextensionsv1.CustomResourceDefinitionVersion) (*structuralschema.Structural, error) {
	if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
		return nil, errors.New("openAPIV3Schema is missing")
	}
	root, err := nodes.ToInternal(version.Schema.OpenAPIV3Schema)
	if err != nil {
		return nil, err
	}
	structural, err := structuralschema.NewStructural(root)
	if err != nil {
		return nil, err
	}
	if errs := structuralschema.ValidateStructural(nil, structural); len(errs) > 0 {
		return nil, errs[0]
	}
	return structural, defaulting.PruneDefaults(structural)
}

// HasStatus reports whether there is a status subresource.
func (e *Endpoint) HasStatus() bool {
	return e.Version.Subresources != nil && e.Version.Subresources.Status != nil
}

// definition returns a copy, with only the formats that the release checks.
func (e *Endpoint) definition() *validation.Definition {
	d := &validation.Definition{
		Namespaced: e.CRD.Spec.Scope != apiextensionsv1.ClusterScoped,
		Status:     e.HasStatus(),
		Scale:      cmp.Or(e.Version.Subresources, &apiextensionsv1.CustomResourceSubresources{}).Scale,
		Schema:     *e.Version.Schema.OpenAPIV3Schema.DeepCopy(),
	}
	if e.CRD.Release < probe.Linked {
		edit(&d.Schema, nil, func(s *apiextensionsv1.JSONSchemaProps, _ []string) {
			if !checksFormat(e.CRD.Release, s) {
				s.Format = ""
			}
		})
	}
	return d
}

func checksFormat(release probe.Release, s *apiextensionsv1.JSONSchemaProps) bool {
	if s.Type == "integer" || s.Type == "number" {
		return release >= probe.ChecksNumbers
	}
	return release.ChecksFormat(s.Format)
}

// edit visits each node of a schema, with the names that lead to it.
func edit(s *apiextensionsv1.JSONSchemaProps, path []string, visit func(*apiextensionsv1.JSONSchemaProps, []string)) {
	visit(s, path)
	below := func(name string) []string { return slices.Concat(path, []string{name}) }
	for name, property := range s.Properties {
		edit(&property, below(name), visit)
		s.Properties[name] = property
	}
	if s.Items != nil && s.Items.Schema != nil {
		edit(s.Items.Schema, below(nodes.Element), visit)
	}
	if s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil {
		edit(s.AdditionalProperties.Schema, below(nodes.Element), visit)
	}
}

// Deprecation returns the server's warning about the version, or "".
func (e *Endpoint) Deprecation() string {
	switch {
	case !e.Version.Deprecated:
		return ""
	case e.Version.DeprecationWarning != nil:
		return *e.Version.DeprecationWarning
	}
	var current []string
	for _, other := range e.CRD.Spec.Versions {
		if other.Served && !other.Deprecated {
			current = append(current, other.Name)
		}
	}
	text := e.kind.GroupVersion().String() + " is deprecated"
	if len(current) > 0 {
		text += "; use " + strings.Join(current, " or ")
	}
	return text
}
