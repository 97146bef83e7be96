package validate

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	kubejson "sigs.k8s.io/json"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

const crdKind = "CustomResourceDefinition"

func isCRD(object manifest.Object) bool {
	group, _ := groupAndVersion(object)
	return group == apiextensionsv1.GroupName && object.Kind == crdKind
}

// checkCRD answers as the server would to a create of a CRD that stands among the manifests.
func checkCRD(ctx context.Context, object manifest.Object) verdict {
	v := verdict{isChecked: true}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	strictErrs, err := kubejson.UnmarshalStrict(object.JSON, crd, kubejson.DisallowUnknownFields)
	reportf := func(rule diag.Rule, steps []string, format string, args ...any) {
		v.findings = append(v.findings, diag.New(rule, object.Locate(steps...), "CRD %s: %s", crd.Name, fmt.Sprintf(format, args...)))
	}
	var errs field.ErrorList
	switch {
	case err == nil && crd.Spec.Names.Kind == "" && crd.Spec.Group == "":
		return verdict{} // a kustomize patch
	case object.APIVersion != apiextensionsv1.SchemeGroupVersion.String():
		reportf(unknownKind, []string{"apiVersion"}, "no server takes %s; convert it to %s", object.APIVersion, apiextensionsv1.SchemeGroupVersion)
		return v
	case err == nil:
		// The server clears the namespace of an object that can have none.
		crd.Namespace = ""
		errs, err = probe.ValidateCRD(ctx, crd)
	}
	if err != nil {
		reportf(invalidObject, nil, "the server cannot decode it: %v; correct that value", err)
	}
	sent, _ := contentOf(object)
	locate := func(path string) []string {
		if sent == nil {
			return nil
		}
		steps, _ := manifest.Steps(sent.Object, path)
		return steps
	}
	for _, unknown := range strictErrs {
		if named, hasPath := errors.AsType[kubejson.FieldError](unknown); hasPath {
			reportf(unknownField, locate(named.FieldPath()), "%v; remove it, or correct its name or indentation", unknown)
		}
	}
	// The server derives the status itself.
	errs = slices.DeleteFunc(errs, func(err *field.Error) bool { return strings.HasPrefix(err.Field, "status") })
	for _, err := range errs {
		path := pathInFile(err.Field)
		reportf(invalidObject, locate(path), "%s: %s", path, shortBody(err))
	}
	return v
}

var (
	sharedByVersions = regexp.MustCompile(`^spec\.(subresources|additionalPrinterColumns|selectableFields)\b`)
	propertyInPath   = regexp.MustCompile(`properties\[([^\]]*)\]`)
)

// pathInFile translates a path of the server's internal form, which moves up to the spec what all versions share.
func pathInFile(path string) string {
	path = strings.Replace(path, "spec.validation.", "spec.versions[0].schema.", 1)
	path = sharedByVersions.ReplaceAllString(path, "spec.versions[0].$1")
	return propertyInPath.ReplaceAllString(path, "properties.$1")
}

// shortBody leaves out a value that is more than a word, since that may be a whole schema.
func shortBody(err *field.Error) string {
	short := *err
	if _, isText := err.BadValue.(string); !isText {
		short.BadValue = field.OmitValueType{}
	}
	short.Detail, _, _ = strings.Cut(err.Detail, "\n")
	return short.ErrorBody()
}
