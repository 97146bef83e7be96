// Package breaking compares CRDs, and says of each change whether it breaks
// clients, needs a rollout or is safe.
package breaking

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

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
			at.report(diag.KindRemoved, "the CRD is gone; deleting it from a cluster deletes every %s, so keep it until none is left", before.Spec.Names.Kind)
			continue
		}
		matched[after.Name] = true
		at.compareSpecs(defaulted(before), defaulted(after))
	}
	for _, name := range slices.Sorted(maps.Keys(current)) {
		if !matched[name] {
			place{crd: current[name], name: name, found: &found}.safe("the CRD is new")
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
		if after := current[name]; !existed && after.Spec.Group == before.Spec.Group && after.Spec.Names.Kind == before.Spec.Names.Kind {
			return after, true
		}
	}
	return CRD{}, false
}

type spec = apiextensionsv1.CustomResourceDefinitionSpec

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

// place is where a comparison stands.
type place struct {
	crd                 CRD
	name, version, path string
	found               *[]diag.Diagnostic
	accepted            []config.Acceptance
	// descriptions counts the version's changed texts, which are reported together.
	descriptions *int
}

func (at place) report(rule *diag.Rule, format string, args ...any) {
	class, _, hasClass := strings.Cut(rule.Help, ":")
	if !hasClass {
		class = "unknown"
	}
	subject := strings.Join(strings.Fields(at.name+" "+at.version+" "+at.path), " ")
	finding := diag.New(rule, at.crd.Locate(at.version, at.path), "%s: %s: %s", strings.ToLower(class), subject, fmt.Sprintf(format, args...))
	for _, a := range at.accepted {
		if a.Rule == rule.ID && a.CRD == at.name && (a.Version == "" || a.Version == at.version) && (a.Path == "" || "."+strings.TrimPrefix(a.Path, ".") == at.path) {
			finding.Severity = diag.Note
			finding.Message += " (accepted: " + strings.TrimSpace(a.Reason) + ")"
			break
		}
	}
	*at.found = append(*at.found, finding)
}

func (at place) safe(format string, args ...any) { at.report(diag.SafeChange, format, args...) }

func without[T comparable](all, removed []T) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return slices.Contains(removed, item) })
}

func (at place) compareSpecs(old, current spec) {
	if old.Scope != current.Scope {
		at.report(diag.ScopeChanged, "the scope changed from %s to %s; the server refuses that update, so add a new kind instead", old.Scope, current.Scope)
	}
	at.compareNames(old.Names, current.Names)
	if old.PreserveUnknownFields && !current.PreserveUnknownFields {
		at.report(diag.UnknownFieldsPruned, "preserveUnknownFields is off, so stored fields that the schema lacks are dropped; check that no object has any")
	}
	for _, before := range old.Versions {
		at := at
		at.version = before.Name
		i := slices.IndexFunc(current.Versions, func(v version) bool { return v.Name == before.Name })
		if i < 0 {
			at.report(diag.VersionRemoved, "the version is gone, so its clients get 404, and the server refuses the update while status.storedVersions lists it; move clients and stored objects to another version first")
		} else {
			at.compareVersions(before, current.Versions[i])
		}
	}
	for _, after := range current.Versions {
		at := at
		at.version = after.Name
		if !slices.ContainsFunc(old.Versions, func(v version) bool { return v.Name == after.Name }) {
			at.safe("the version is new")
		}
		if i := slices.IndexFunc(old.Versions, func(v version) bool { return v.Storage }); after.Storage && i >= 0 && old.Versions[i].Name != after.Name {
			at.report(diag.StorageVersionChanged,
				"it is stored instead of %[1]s; objects stay in %[1]s until they are written, and once one is, the server refuses a rollback to a CRD without %[2]s. Serve %[2]s for a release first, rewrite every object, and only then drop %[1]s from status.storedVersions",
				old.Versions[i].Name, after.Name)
		}
	}
	if !reflect.DeepEqual(old.Conversion, current.Conversion) {
		at.report(diag.UnknownChange, "the conversion settings changed; check that every version still converts")
	}
	if old.Group != current.Group || current.PreserveUnknownFields && !old.PreserveUnknownFields {
		at.report(diag.UnknownChange, "the group or preserveUnknownFields changed in a way that servers refuse")
	}
}

func (at place) compareNames(old, current apiextensionsv1.CustomResourceDefinitionNames) {
	for _, name := range []struct{ what, old, current string }{
		{"plural", old.Plural, current.Plural}, {"kind", old.Kind, current.Kind}, {"singular", old.Singular, current.Singular}, {"list kind", old.ListKind, current.ListKind},
	} {
		if name.old != name.current {
			at.report(diag.NameChanged, "the %s changed from %s to %s, so clients and scripts that use it fail; keep the old name", name.what, name.old, name.current)
		}
	}
	before, after := slices.Concat(old.ShortNames, old.Categories), slices.Concat(current.ShortNames, current.Categories)
	if removed := slices.Concat(without(old.ShortNames, current.ShortNames), without(old.Categories, current.Categories)); len(removed) > 0 {
		at.report(diag.NameChanged, "kubectl get %s no longer finds the kind; keep the short name or category", strings.Join(removed, ", "))
	}
	if added := without(after, before); len(added) > 0 {
		at.safe("kubectl get %s now finds the kind", strings.Join(added, ", "))
	}
}
