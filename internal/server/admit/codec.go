package admit

import (
	"fmt"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// coerce gives an object the version's apiVersion and kind, and drops what the version's schema has no place for.
// It returns the paths of the unknown fields. The server's own function for this is private.
func (e *Endpoint) coerce(obj *unstructured.Unstructured) (unknown []string, err error) {
	metadata, hasMetadata, unknown, err := objectmeta.GetObjectMetaWithOptions(obj.Object,
		objectmeta.ObjectMetaOptions{ReturnUnknownFieldPaths: true})
	if err != nil {
		return nil, err
	}
	pruned := pruning.PruneWithOptions(obj.Object, e.structural, true,
		structuralschema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})
	defaulting.PruneNonNullableNullsWithoutDefaults(obj.Object, e.structural)
	malformed, embedded := objectmeta.CoerceWithOptions(nil, obj.Object, e.structural, false,
		objectmeta.CoerceOptions{ReturnUnknownFieldPaths: true})
	if malformed != nil {
		return nil, malformed
	}
	obj.SetGroupVersionKind(e.kind)
	if hasMetadata {
		err = objectmeta.SetObjectMeta(obj.Object, metadata)
	}
	return slices.Concat(unknown, pruned, embedded), err
}

// decode is what happens to an object that comes from a request, or from storage.
func (e *Endpoint) decode(obj *unstructured.Unstructured) (unknown []string, err error) {
	if unknown, err = e.coerce(obj); err == nil {
		defaulting.Default(obj.Object, e.structural)
	}
	return unknown, err
}

// Stored is an object as it lies in storage.
type Stored struct{ *unstructured.Unstructured }

// encode moves an object to the storage version. One that only a webhook could convert stays in its own.
func (e *Endpoint) encode(obj *Stored) (*Stored, error) {
	i := slices.IndexFunc(e.CRD.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool { return v.Storage })
	if i < 0 || e.CRD.needsWebhook() || e.Version.Storage {
		return obj, nil
	}
	storage, err := e.CRD.Endpoint(e.CRD.Spec.Versions[i].Name)
	if err != nil {
		return nil, err
	}
	moved, err := storage.take(obj.DeepCopy())
	return &Stored{moved}, err
}

func (c *CRD) needsWebhook() bool { return c.Converts && c.Hub == nil }

// take moves an object from another version into this one. It may change the object.
func (e *Endpoint) take(obj *unstructured.Unstructured) (_ *unstructured.Unstructured, err error) {
	if e.CRD.Hub != nil {
		if obj, err = e.CRD.Hub.convert(obj, e.Version.Name); err != nil {
			return nil, err
		}
	}
	_, err = e.coerce(obj)
	return obj, err
}

// Read returns a stored object as this version serves it.
func (e *Endpoint) Read(stored *Stored) (*unstructured.Unstructured, error) {
	storage, err := e.CRD.Endpoint(stored.GroupVersionKind().Version)
	if err != nil {
		return nil, err
	}
	if storage != e && e.CRD.needsWebhook() {
		return nil, fmt.Errorf("only a webhook can convert the old object from %s; give it as %s", storage.Version.Name, e.Version.Name)
	}
	obj := stored.DeepCopy()
	if _, err := storage.decode(obj); err != nil {
		return nil, err
	}
	if storage != e {
		return e.take(obj)
	}
	return obj, nil
}

// Store returns how an object lies in storage, without judging it. One that has come from a
// server has all its defaults already.
func (c *CRD) Store(obj *unstructured.Unstructured) (*Stored, error) {
	e, err := c.Endpoint(obj.GroupVersionKind().Version)
	if err != nil {
		return nil, err
	}
	obj = obj.DeepCopy()
	if obj.GetUID() == "" {
		if _, err := e.decode(obj); err != nil {
			return nil, err
		}
	}
	return e.encode(&Stored{Unstructured: obj})
}
