package breaking

import (
	"reflect"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/diag"
)

type version = apiextensionsv1.CustomResourceDefinitionVersion

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

func (at place) compareVersions(old, current version) {
	switch {
	case old.Served && !current.Served:
		at.report(diag.VersionUnserved, "the version is no longer served, so its clients get 404; move them to another version first")
		return
	case !old.Served && current.Served:
		at.safe("the version is now served")
		fallthrough
	case !old.Served:
		if !old.Storage {
			return // it had neither clients nor objects
		}
	}
	if old.Deprecated != current.Deprecated || orZero(old.DeprecationWarning) != orZero(current.DeprecationWarning) {
		at.safe("its deprecation changed")
	}
	if len(old.AdditionalPrinterColumns)+len(current.AdditionalPrinterColumns) > 0 && !reflect.DeepEqual(old.AdditionalPrinterColumns, current.AdditionalPrinterColumns) {
		at.safe("its printer columns changed")
	}
	for _, field := range without(old.SelectableFields, current.SelectableFields) {
		at.report(diag.SelectableFieldRemoved, "a field selector on %s now gets 400; keep the field selectable", field.JSONPath)
	}
	for _, field := range without(current.SelectableFields, old.SelectableFields) {
		at.safe("%s is now selectable", field.JSONPath)
	}
	before, after := orZero(old.Subresources), orZero(current.Subresources)
	at.compareStatus(before.Status != nil, after.Status != nil)
	at.compareScale(before.Scale, after.Scale)

	at.descriptions = new(int)
	at.compareSchemas(orZero(orZero(old.Schema).OpenAPIV3Schema), orZero(orZero(current.Schema).OpenAPIV3Schema))
	if *at.descriptions > 0 {
		at.safe("descriptions or messages changed (%d)", *at.descriptions)
	}
}

func (at place) compareStatus(had, has bool) {
	plural, group, _ := strings.Cut(at.name, ".")
	switch {
	case has && !had:
		at.report(diag.StatusAdded,
			"the status subresource is new. Running clients that write status through Create, Update or Patch get 200 and lose it, and status no longer raises generation. "+
				"First ship clients built with +crdsmith:status:rollout that use UpdateStatus and CreateWithStatus, and +kubebuilder:rbac:groups=%s,resources=%s/status,verbs=get;update;patch; then this CRD",
			group, plural)
	case had && !has:
		at.report(diag.StatusRemoved,
			"the status subresource is gone. Running clients get 404 from UpdateStatus as if the object were deleted, any Update overwrites status, and status raises generation. "+
				"First ship clients built with +crdsmith:status:rollout, with RBAC for get and patch on %s; then this CRD", plural)
	}
}

func (at place) compareScale(old, current *apiextensionsv1.CustomResourceSubresourceScale) {
	switch {
	case old == nil && current == nil:
	case old == nil:
		at.safe("the scale subresource is new")
	case current == nil:
		at.report(diag.ScaleRemoved, "the scale subresource is gone, so kubectl scale and autoscalers get 404; keep it")
	default:
		before, after := orZero(old.LabelSelectorPath), orZero(current.LabelSelectorPath)
		if before == "" && after != "" {
			at.safe("the scale now has a selector")
			before = after
		}
		for _, path := range [][2]string{{old.SpecReplicasPath, current.SpecReplicasPath}, {old.StatusReplicasPath, current.StatusReplicasPath}, {before, after}} {
			if path[0] != path[1] {
				at.report(diag.ScalePathsChanged, "the scale no longer uses %s (now %q), so autoscalers and running controllers look at different fields; keep the path", path[0], path[1])
			}
		}
	}
}
