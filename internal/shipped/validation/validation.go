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
	Namespaced bool `json:"namespaced"`
	// Status says that there is a status subresource. It matters only for what Create and Update leave in an object.
	Status bool                                            `json:"status,omitempty"`
	Scale  *apiextensionsv1.CustomResourceSubresourceScale `json:"scale,omitempty"`
	Schema apiextensionsv1.JSONSchemaProps                 `json:"schema"`
}

// Validator takes objects that are pruned and defaulted, and have a UID. It is safe for concurrent use.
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
	var subresource *apiextensions.CustomResourceSubresourceStatus
	if definition.Status {
		subresource = &apiextensions.CustomResourceSubresourceStatus{}
	}
	strategy := customresource.NewStrategy(typer, definition.Namespaced, kind, whole, status, structural, subresource, scale, nil)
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

// Create returns the server's error for a new object, or else makes it what would be stored.
// Warnings go to the context's recorder.
func (v *Validator) Create(ctx context.Context, obj *unstructured.Unstructured) error {
	return rest.BeforeCreate(v.create, request.WithNamespace(ctx, obj.GetNamespace()), obj)
}

// Update is Create for a change. The two objects may share their status afterwards.
func (v *Validator) Update(ctx context.Context, obj, old *unstructured.Unstructured, subresource string) error {
	strategy := v.update
	if subresource == "status" {
		strategy = v.status
	}
	return rest.BeforeUpdate(strategy, request.WithNamespace(ctx, old.GetNamespace()), obj, old)
}
