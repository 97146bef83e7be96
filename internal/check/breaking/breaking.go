// Package breaking compares CRDs, and says of each change whether it breaks
// clients, needs a rollout or is safe.
//
// It walks both CRDs side by side: the spec, each version, each schema node and
// each field. At every step it calls the rules that have a check for it. A rule is
// one value in a file named after its ID, listed once in rules.go, which also has the verdicts.
package breaking

import (
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// Compare returns the changes from old to current. Accepted ones are notes.
func Compare(old, current Set, accepted *Acceptances) []diag.Diagnostic {
	var found []diag.Diagnostic
	for _, change := range Changes(old, current, accepted) {
		change.Message += change.advice
		found = append(found, change.Diagnostic)
	}
	return found
}

// Change is a finding, with the version and the path that it is about. Either may be empty.
type Change struct {
	diag.Diagnostic
	Version, Path string
	// advice says how to accept the change.
	advice string
}

// Changes is Compare for a caller that gives advice of its own.
func Changes(old, current Set, accepted *Acceptances) []Change {
	accepted.noteCompared(old)
	accepted.noteCompared(current)
	var found []Change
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
		if before.CustomResourceDefinition == after.CustomResourceDefinition {
			continue
		}
		at.compareCRDs(before, after)
		at.compareWithOthers(old, current)
	}
	for _, name := range slices.Sorted(maps.Keys(current)) {
		if !matched[name] {
			at := place{crd: current[name], name: name, found: &found, accepted: accepted}
			at.checkNewCRD(old, current)
		}
	}
	return found
}

func (at place) checkNewCRD(old, current Set) {
	count := len(*at.found)
	at.compareWithOthers(old, current)
	for _, r := range rules {
		if r.addedCRD != nil {
			r.addedCRD(at.by(r), defaulted(at.crd))
		}
	}
	if len(*at.found) == count {
		at.safef("the CRD is new")
	}
}

func (at place) compareWithOthers(old, current Set) {
	for _, r := range rules {
		if r.amongOthers != nil {
			r.amongOthers(at.by(r), old, current)
		}
	}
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

// defaulted returns a CRD's spec with the server's defaults and without a CA bundle, so that a CRD from a file equals
// the same CRD from a cluster.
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

func (at place) compareCRDs(oldCRD, currentCRD CRD) {
	old, current := defaulted(oldCRD), defaulted(currentCRD)
	at.keptUnknownFields = old.PreserveUnknownFields
	if oldCRD.gainedGoBounds {
		at.safef("the schema now refuses values that its Go types could never decode")
	}
	for _, r := range rules {
		if r.spec != nil {
			r.spec(at.by(r), old, current)
		}
	}
	for _, before := range old.Versions {
		after := FindVersion(current, before.Name)
		if after == nil {
			continue
		}
		at := at.inVersion(before.Name)
		at.isOnlyStored = !after.Served || !before.Served && !before.Storage
		if !at.isOnlyStored || mayBeStored(oldCRD, before) {
			at.compareVersions(before, *after)
		}
	}
}

// mayBeStored reports whether objects may be stored in a version. For a CRD from a file that is every version, since
// only a cluster's CRD lists its storedVersions.
func mayBeStored(crd CRD, v version) bool {
	stored := crd.Status.StoredVersions
	return v.Storage || len(stored) == 0 || slices.Contains(stored, v.Name)
}

// FindVersion returns nil if the CRD has no version of that name.
func FindVersion(s spec, name string) *version {
	for i, v := range s.Versions {
		if v.Name == name {
			return &s.Versions[i]
		}
	}
	return nil
}

func (at place) compareVersions(old, current version) {
	for _, r := range at.rules() {
		if r.version != nil {
			r.version(at.by(r), old, current)
		}
	}
	at.descriptions = new(int)
	at.node = nodeOf(old, current)
	at.compareSchemas(*at.node.OldRoot, *at.node.CurrentRoot)
	if *at.descriptions > 0 {
		at.safef("descriptions or messages changed (%d)", *at.descriptions)
	}
}
