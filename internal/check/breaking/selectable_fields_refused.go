package breaking

import (
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

var selectableFieldsRefused = rule{
	Rule: change("selectable-fields-refused", breaksClients,
		"all versions now have the same selectable fields, but not the same schema."),
	addedCRD: checkSelectableFields,
	spec: func(at place, old, current spec) {
		if !sharesOnlySelectableFields(old) {
			checkSelectableFields(at, current)
		}
	},
}

func checkSelectableFields(at place, current spec) {
	if sharesOnlySelectableFields(current) {
		at.reportf("the server refuses a CRD whose versions have the same selectable fields and different schemas; " +
			"give one version a further selectable field, or make the schemas equal")
	}
}

// sharesOnlySelectableFields asks the server's conversion, which moves up to the spec what all
// versions share. Its validation then wants a schema beside the selectable fields.
func sharesOnlySelectableFields(s spec) bool {
	var internal apiextensions.CustomResourceDefinitionSpec
	convert := apiextensionsv1.Convert_v1_CustomResourceDefinitionSpec_To_apiextensions_CustomResourceDefinitionSpec
	if convert(s.DeepCopy(), &internal, nil) != nil {
		return false
	}
	return len(internal.SelectableFields) > 0 && internal.Validation == nil
}
