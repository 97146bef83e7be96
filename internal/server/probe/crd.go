package probe

import (
	"context"
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// ValidateCRD returns the server's errors for a new CRD, or else why the server cannot decode it.
func ValidateCRD(ctx context.Context, crd *apiextensionsv1.CustomResourceDefinition) (errs field.ErrorList, err error) {
	// The server follows a nil pointer on some schemas that are not structural, and then answers 500.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("its validation fails with %v", cause)
		}
	}()
	internal, err := schema.ForValidation(crd)
	if err != nil {
		return nil, err
	}
	return validation.ValidateCustomResourceDefinition(ctx, internal), nil
}
