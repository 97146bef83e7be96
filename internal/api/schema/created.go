package schema

import (
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// AsCreated returns a CRD as a server that creates it sees it: defaulted, and without the status that was sent.
// It shares its schemas with crd.
func AsCreated(crd *apiextensionsv1.CustomResourceDefinition) *apiextensionsv1.CustomResourceDefinition {
	// Defaulting and conversion change nothing below these copies.
	created := *crd
	created.Spec.Versions = slices.Clone(crd.Spec.Versions)
	created.Spec.Conversion = crd.Spec.Conversion.DeepCopy()
	created.Status = apiextensionsv1.CustomResourceDefinitionStatus{}
	apiextensionsv1.SetDefaults_CustomResourceDefinition(&created)
	if webhook := created.Spec.Conversion.Webhook; webhook != nil && webhook.ClientConfig != nil && webhook.ClientConfig.Service != nil {
		apiextensionsv1.SetDefaults_ServiceReference(webhook.ClientConfig.Service)
	}
	return &created
}

// ForValidation returns AsCreated in the form that the server validates, with schema nodes of its own.
func ForValidation(crd *apiextensionsv1.CustomResourceDefinition) (*apiextensions.CustomResourceDefinition, error) {
	internal := &apiextensions.CustomResourceDefinition{}
	err := apiextensionsv1.Convert_v1_CustomResourceDefinition_To_apiextensions_CustomResourceDefinition(AsCreated(crd), internal, nil)
	return internal, err
}

// ToInternal converts a schema to the type that the server's validators take.
func ToInternal(s *apiextensionsv1.JSONSchemaProps) (*apiextensions.JSONSchemaProps, error) {
	internal := &apiextensions.JSONSchemaProps{}
	return internal, apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(s, internal, nil)
}
