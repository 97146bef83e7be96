package imports

import (
	"maps"
	"slices"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// checkMissingFields has Go read an object that lacks a required field, as one from another version or an earlier release can.
// Go must write it back without the field, and must store a zero that is put there. It returns the number of such objects.
//
// Kubernetes' types cannot tell "" from a missing string. So with hasKubernetesTypes, the server may refuse what Go writes for that value.
func checkMissingFields(t *testing.T, dir string, samples []sample, r random, hasKubernetesTypes bool) int64 {
	t.Helper()
	var unchanged, filled []question
	var edited []sample
	var mayBeRefused []bool
	for _, s := range samples {
		for _, field := range requiredFields(*s.endpoint.Version.Schema.OpenAPIV3Schema, s.stored, nil) {
			without, with := runtime.DeepCopyJSON(s.stored), runtime.DeepCopyJSON(s.stored)
			unstructured.RemoveNestedField(without, field.path...)
			isStored := slices.Equal(field.path, []string{"spec", newlyRequired}) || s.isStoredByAnotherVersion(without, field.path)
			if isStored && unstructured.SetNestedField(with, r.leastValue(field.schema), field.path...) == nil && create(s.endpoint, with) != nil {
				unchanged = append(unchanged, question{Read: without})
				filled, edited = append(filled, question{Read: without, Edited: with}), append(edited, s)
				mayBeRefused = append(mayBeRefused, hasKubernetesTypes && field.schema.Type == "string")
			}
		}
	}
	t.Logf("%d missing fields", len(edited))
	failures := failures{}
	for i, a := range ask(t, dir, unchanged) {
		failures.report(t, edited[i].name(), difference("without a required field, ", unchanged[i].Read, parse(t, a.Object)))
	}
	for i, a := range ask(t, dir, filled) {
		server := edited[i].endpoint
		if stored := create(server, parse(t, a.Object)); stored != nil || !mayBeRefused[i] {
			failures.report(t, edited[i].name(), difference("after filling in, ", create(server, filled[i].Edited), stored))
		}
	}
	return int64(len(edited))
}

type requiredField struct {
	path   []string
	schema props
}

// requiredFields returns the required scalars without a default that an object has in spec and status, outside lists and maps.
func requiredFields(s props, object map[string]any, path []string) (found []requiredField) {
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		field, fieldPath := s.Properties[name], append(slices.Clone(path), name)
		if fieldPath[0] != "spec" && fieldPath[0] != "status" {
			continue
		}
		if inner, isObject := object[name].(map[string]any); isObject {
			found = append(found, requiredFields(field, inner, fieldPath)...)
		} else if slices.Contains(s.Required, name) && field.Default == nil && scalars[field.Type] != nil {
			found = append(found, requiredField{fieldPath, field})
		}
	}
	return found
}

// isStoredByAnotherVersion asks the server whether a client of another version can store the struct that lacks the field at a path.
func (s sample) isStoredByAnotherVersion(object map[string]any, path []string) bool {
	if conversion := s.server.Spec.Conversion; conversion != nil && conversion.Strategy == apiextensionsv1.WebhookConverter {
		return false
	}
	return slices.ContainsFunc(s.server.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		endpoint, err := s.server.Endpoint(v.Name)
		if err != nil {
			return false
		}
		sent := runtime.DeepCopyJSON(object)
		sent["apiVersion"] = s.server.Spec.Group + "/" + v.Name
		holder, isStored, _ := unstructured.NestedMap(create(endpoint, sent), path[:len(path)-1]...)
		_, hasField := holder[path[len(path)-1]]
		return isStored && !hasField
	})
}
