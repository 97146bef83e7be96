package migrate

import (
	"context"
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"
)

// CRD is the part of a CustomResourceDefinition that a migration reads. The whole type is in a
// module that client-go does not bring.
type CRD struct {
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Group      string
		Names      struct{ Kind, Plural string }
		Versions   []*Version
		Conversion struct{ Strategy string }
	}
	Status struct{ StoredVersions []string }
}

// Version is one version of a CRD.
type Version struct {
	Name                        string
	Served, Storage, Deprecated bool
	Schema                      struct{ OpenAPIV3Schema *schema }
	Subresources                struct{ Status *struct{} }
}

// CRDs is the resource of the CRDs themselves.
var CRDs = Ref{
	Kind:   runtimeschema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"},
	Plural: "customresourcedefinitions",
}

func crdRef(name string) Ref { return Ref{Kind: CRDs.Kind, Plural: CRDs.Plural, Name: name} }

// CRD reads a CRD by its name, such as widgets.example.com.
func (c *Client) CRD(ctx context.Context, name string) (*CRD, error) {
	obj, err := c.Get(ctx, crdRef(name))
	if err != nil {
		return nil, err
	}
	text, err := obj.MarshalJSON()
	if err != nil {
		return nil, err
	}
	crd := &CRD{}
	return crd, json.Unmarshal(text, crd)
}

// Resource returns the CRD's resource in one version.
func (c *CRD) Resource(version string) Ref {
	kind := runtimeschema.GroupVersionKind{Group: c.Spec.Group, Version: version, Kind: c.Spec.Names.Kind}
	return Ref{Kind: kind, Plural: c.Spec.Names.Plural}
}

// Storage returns the version that the server writes. The CRD must have such a version.
func (c *CRD) Storage() *Version {
	return c.Spec.Versions[slices.IndexFunc(c.Spec.Versions, func(v *Version) bool { return v.Storage })]
}

// HasOldStorage reports whether objects may lie in another version.
func (c *CRD) HasOldStorage() bool {
	return slices.ContainsFunc(c.Status.StoredVersions, func(name string) bool { return name != c.Storage().Name })
}

// version returns nil for a version that is gone.
func (c *CRD) version(name string) *Version {
	for _, v := range c.Spec.Versions {
		if v.Name == name {
			return v
		}
	}
	return nil
}

// IsRetired reports whether a version is on its way out: it is gone, not served, deprecated, or
// older than the stored one. A newer version keeps its entries in managedFields and its saved values.
func (c *CRD) IsRetired(name string) bool {
	v, storage := c.version(name), c.Storage()
	if v == storage {
		return false
	}
	return v == nil || !v.Served || v.Deprecated || version.CompareKubeAwareVersionStrings(name, storage.Name) < 0
}

func (c *CRD) hasWebhook() bool { return c.Spec.Conversion.Strategy == "Webhook" }

// root returns nil for a version that is gone.
func (v *Version) root() *schema {
	if v == nil {
		return nil
	}
	return v.Schema.OpenAPIV3Schema
}
