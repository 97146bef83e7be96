package fakeutil

import (
	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// Validator judges objects that are ready to be stored, and changes none of them.
type Validator interface {
	ValidateCreate(obj *unstructured.Unstructured) error
	ValidateUpdate(obj, old *unstructured.Unstructured, subresource string) error
}

// ValidatorOf returns the validator of a kind, or nil. The validation generator adds a file
// that replaces it, so that the fakes are the same code with and without that generator.
var ValidatorOf = func(schema.GroupVersionKind) Validator { return nil }

func (s *store) validateCreate(obj *unstructured.Unstructured) error {
	if s.validator != nil {
		return s.validator.ValidateCreate(obj)
	}
	errs := validation.ValidateObjectMetaAccessor(obj, s.Namespaced, s.nameRule(), metadataPath)
	return s.invalid(obj.GetName(), append(errs, s.checkContent(obj, "")...))
}

func (s *store) validateUpdate(obj, old *unstructured.Unstructured, subresource string) error {
	if s.validator != nil {
		return s.validator.ValidateUpdate(obj, old, subresource)
	}
	errs := validation.ValidateObjectMetaAccessorUpdate(obj, old, metadataPath)
	errs = append(errs, validation.ValidateFinalizers(obj.GetFinalizers(), metadataPath.Child("finalizers"))...)
	return s.invalid(obj.GetName(), append(errs, s.checkContent(obj, subresource)...))
}

// checkContent is what is left of schema validation without a Validator. The object must stay readable as its Go
// type, have valid replica counts, and have no null that an apply has left in a field that is not nullable.
func (s *store) checkContent(obj *unstructured.Unstructured, subresource string) field.ErrorList {
	if err := s.checkType(obj); err != nil {
		return field.ErrorList{field.TypeInvalid(field.NewPath(s.Kind.Kind), field.OmitValueType{}, err.Error())}
	}
	errs := s.Scale.validate(obj, subresource == "status")
	for _, path := range s.conform(obj.DeepCopy(), keepNulls).keptNulls {
		errs = append(errs, field.TypeInvalid(field.NewPath(path[1:]), "null", "must not be null"))
	}
	return errs
}

// checkType returns an error if the kind's Go type cannot hold an object. It does without the scheme where it can,
// since the scheme lacks the versions that have no client.
func (s *store) checkType(obj *unstructured.Unstructured) (err error) {
	switch {
	case s.Schema != nil:
	case s.BuiltIn != nil:
		typed := s.BuiltIn.New()
		err = fromContent(obj.Object, &typed)
	case s.Conversion != nil:
		err = s.Conversion.checkType(obj.Object)
	default:
		_, err = s.typed(s.Kind, obj.Object)
	}
	return err
}
