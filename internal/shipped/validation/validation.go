// Package validation judges custom resources with the API server's own code: metadata,
// schema, list keys, scale, CEL, transition rules and ratcheting.
package validation

import (
	"context"
	"errors"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	schemavalidation "k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apiextensions-apiserver/pkg/crdserverscheme"
	"k8s.io/apiextensions-apiserver/pkg/registry/customresource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
)

// Definition is the part of a CRD that decides whether the objects of one version are valid.
type Definition struct {
	Namespaced bool                                            `json:"namespaced"`
	Scale      *apiextensionsv1.CustomResourceSubresourceScale `json:"scale,omitempty"`
	Schema     apiextensionsv1.JSONSchemaProps                 `json:"schema"`
}

// Validator takes objects that are ready to be stored: pruned, defaulted, with a UID,
// and without what their request may not change. It is safe for concurrent use.
type Validator struct {
	create         rest.RESTCreateStrategy
	update, status rest.RESTUpdateStrategy
}

// New compiles a definition.
func New(kind schema.GroupVersionKind, definition *Definition) (*Validator, error) {
	var root apiextensions.JSONSchemaProps
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(&definition.Schema, &root, nil)
	if err != nil {
		return nil, err
	}
	structural, structuralErr := structuralschema.NewStructural(&root)
	whole, _, wholeErr := schemavalidation.NewSchemaValidator(&root)
	status, statusErr := statusValidator(&root)
	if err := errors.Join(structuralErr, wholeErr, statusErr); err != nil {
		return nil, err
	}
	typer := crdserverscheme.NewUnstructuredObjectTyper()
	scale := (*apiextensions.CustomResourceSubresourceScale)(definition.Scale)
	strategy := customresource.NewStrategy(typer, definition.Namespaced, kind, whole, status, structural, nil, scale, nil)
	return &Validator{create: strategy, update: strategy, status: customresource.NewStatusStrategy(strategy)}, nil
}

func statusValidator(root *apiextensions.JSONSchemaProps) (schemavalidation.SchemaValidator, error) {
	status, isDescribed := root.Properties["status"]
	if !isDescribed {
		return nil, nil
	}
	validator, _, err := schemavalidation.NewSchemaValidator(&status)
	return validator, err
}

// ValidateCreate returns the server's error for a new object, or nil.
func (v *Validator) ValidateCreate(obj *unstructured.Unstructured) error {
	return rest.BeforeCreate(v.create, requestFor(obj), obj.DeepCopy())
}

// ValidateUpdate returns the server's error for a change, or nil.
func (v *Validator) ValidateUpdate(obj, old *unstructured.Unstructured, subresource string) error {
	strategy := v.update
	if subresource == "status" {
		strategy = v.status
	}
	return rest.BeforeUpdate(strategy, requestFor(old), obj.DeepCopy(), old.DeepCopy())
}

func requestFor(obj *unstructured.Unstructured) context.Context {
	return request.WithNamespace(context.Background(), obj.GetNamespace())
}
