// Package breaking compares CRDs, and says of each change whether it breaks
// clients, needs a rollout or is safe.
//
// It walks both CRDs side by side: the spec, each version, each schema node and
// each field. At every step it calls the rules that have a check for it. A rule is
// one value in a file named after its ID, listed once in rules.go.
package breaking

import (
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
)

// Compare returns the changes from old to current. Accepted ones are notes.
func Compare(old, current Set, accepted []config.Acceptance) []diag.Diagnostic {
	var found []diag.Diagnostic
	matched := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		before := old[name]
		after, exists := successor(before, old, current)
		at := place{crd: after, name: name, found: &found, accepted: accepted}
		if !exists {
			at.crd = before
			for _, r := range rules {
				if r.removedCRD != nil {
					r.removedCRD(at.by(r), before.Spec)
				}
			}
			continue
		}
		matched[after.Name] = true
		at.compareSpecs(defaulted(before), defaulted(after))
	}
	for _, name := range slices.Sorted(maps.Keys(current)) {
		if !matched[name] {
			place{crd: current[name], name: name, found: &found}.safef("the CRD is new")
		}
	}
	return found
}

// successor finds a CRD by name, or else by kind under a new plural.
func successor(before CRD, old, current Set) (CRD, bool) {
	if after, found := current[before.Name]; found {
		return after, true
	}
	for _, name := range slices.Sorted(maps.Keys(current)) {
		_, existed := old[name]
		after := current[name]
		isSameKind := after.Spec.Group == before.Spec.Group && after.Spec.Names.Kind == before.Spec.Names.Kind
		if isSameKind && !existed {
			return after, true
		}
	}
	return CRD{}, false
}

type (
	spec    = apiextensionsv1.CustomResourceDefinitionSpec
	version = apiextensionsv1.CustomResourceDefinitionVersion
)

// defaulted lets a CRD from a file equal the same one from a cluster.
func defaulted(crd CRD) spec {
	s := crd.Spec
	s.Conversion = s.Conversion.DeepCopy()
	apiextensionsv1.SetDefaults_CustomResourceDefinitionSpec(&s)
	if webhook := s.Conversion.Webhook; webhook != nil && webhook.ClientConfig != nil {
		webhook.ClientConfig.CABundle = nil // injected in the cluster
		if service := webhook.ClientConfig.Service; service != nil {
			apiextensionsv1.SetDefaults_ServiceReference(service)
		}
	}
	return s
}

func (at place) compareSpecs(old, current spec) {
	for _, r := range rules {
		if r.spec != nil {
			r.spec(at.by(r), old, current)
		}
	}
	for _, before := range old.Versions {
		after := findVersion(current, before.Name)
		if after == nil {
			continue
		}
		keepsClients := before.Served && after.Served
		hasOnlyObjects := !before.Served && before.Storage
		if keepsClients || hasOnlyObjects {
			at.inVersion(before.Name).compareVersions(before, *after)
		}
	}
}

func findVersion(s spec, name string) *version {
	for i, v := range s.Versions {
		if v.Name == name {
			return &s.Versions[i]
		}
	}
	return nil
}

func (at place) compareVersions(old, current version) {
	for _, r := range rules {
		if r.version != nil {
			r.version(at.by(r), old, current)
		}
	}
	at.descriptions = new(int)
	at.compareSchemas(orZero(orZero(old.Schema).OpenAPIV3Schema), orZero(orZero(current.Schema).OpenAPIV3Schema))
	if *at.descriptions > 0 {
		at.safef("descriptions or messages changed (%d)", *at.descriptions)
	}
}
