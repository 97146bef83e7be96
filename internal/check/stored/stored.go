// Package stored says what a new CRD would do to the objects that a cluster has.
//
// It talks to no cluster itself. The caller lists the objects in each version that a Check asks for, and
// adds them page by page. judge.go sends each object to the server's code, with the new CRD. harms.go
// gathers the objects that are hurt in the same way, so that each cause gives one finding.
package stored

import (
	"go/token"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

// Check is the check of one CRD's stored objects.
type Check struct {
	// Objects counts the objects that the cluster has.
	Objects int

	kind *installed.Kind
	// live and next are the two CRDs, each without conversion or admission policies.
	live, next     *admit.CRD
	storedVersions []string
	changes        []breaking.Change
	harms          harms
}

// New compares the cluster's CRD with a new one. A finding names at most mostNames objects.
func New(live *apiextensionsv1.CustomResourceDefinition, kind *installed.Kind, release probe.Release, mostNames int) *Check {
	c := &Check{
		kind: kind, storedVersions: live.Status.StoredVersions, harms: harms{mostNames: mostNames},
		live: admit.Install(live, release, true), next: admit.Install(kind.CustomResourceDefinition, release, true),
	}
	old := breaking.Set{live.Name: {CustomResourceDefinition: live, Locate: c.locate}}
	current := breaking.Set{live.Name: {
		CustomResourceDefinition: kind.CustomResourceDefinition, Locate: c.locate, HasConversionCode: kind.Converts,
	}}
	c.changes = breaking.Changes(old, current, nil)
	return c
}

// Versions returns the versions in which the caller must list the objects: all that the cluster serves. The storage
// version comes first, if it is served.
func (c *Check) Versions() []string {
	served := c.live.Served()
	if i := slices.Index(served, breaking.StoredVersion(c.live.Spec)); i > 0 {
		served[0], served[i] = served[i], served[0]
	}
	return served
}

// Add checks some objects, as one of the Versions serves them.
func (c *Check) Add(version string, objects []unstructured.Unstructured) {
	isFirst, targets := version == c.Versions()[0], c.targetsOf(version)
	if isFirst {
		c.Objects += len(objects)
	}
	found := parallel.Map(objects, func(obj unstructured.Unstructured) []harm {
		var all []harm
		if isFirst {
			all = c.judgeMetadata(&obj)
		}
		for _, target := range targets {
			all = append(all, c.judge(&obj, target)...)
		}
		return all
	})
	for i := range objects {
		c.harms.add(&objects[i], found[i])
	}
}

// targetsOf returns the versions of the new CRD in which to judge the objects as the cluster serves them in one version.
func (c *Check) targetsOf(version string) []string {
	var targets []string
	mayBeStored, own := slices.Contains(c.storedVersions, version), breaking.FindVersion(c.next.Spec, version)
	for _, v := range c.next.Spec.Versions {
		isUnlisted := (v.Served || v.Storage) && !slices.Contains(c.live.Served(), v.Name)
		switch {
		case v.Name == version && (v.Served || mayBeStored):
		case isUnlisted && version == c.Versions()[0]:
		// Without a webhook, the server relabels what it has stored in another version. That may be so today too.
		case v.Storage && mayBeStored && own != nil && !c.kind.Converts && (c.losesWebhook() || v.Name != breaking.StoredVersion(c.live.Spec)):
		default:
			continue
		}
		targets = append(targets, v.Name)
	}
	return targets
}

// Findings returns the changes as notes, and then what they would hurt.
func (c *Check) Findings() []diag.Diagnostic {
	found := &diag.List{}
	c.checkUpdate(found)
	for _, h := range c.harms.all {
		found.Addf(h.rule, c.locate(h.version, h.path), "%s %s: %s", c.kind.Name, h.version, h.describe())
	}

	var notes []diag.Diagnostic
	for _, change := range c.changes {
		if change.Severity == diag.Error && !c.mayHurt(change) {
			change.Message += ". This change hurts no stored object"
		}
		change.Severity = diag.Note
		notes = append(notes, change.Diagnostic)
	}
	return append(notes, found.Sorted()...)
}

// checkUpdate reports what the two CRDs alone show.
func (c *Check) checkUpdate(found *diag.List) {
	name, pos := c.kind.Name, c.kind.Pos()
	if c.changesIdentity() {
		found.Addf(refusedUpdate, pos, "%s: the server does not let a CRD change its scope or kind; keep them, or make a new CRD", name)
	}
	for _, version := range c.storedVersions {
		switch {
		case breaking.FindVersion(c.next.Spec, version) == nil:
			found.Addf(refusedUpdate, pos, "%s: storedVersions still lists %s, so the server would refuse a CRD without it; %s",
				name, version, c.howToMigrate(version))
		case version != breaking.StoredVersion(c.live.Spec):
			found.Addf(oldStorage, pos, "%s: storedVersions still lists %s; before that version goes, %s", name, version, c.howToMigrate(version))
		}
		if c.isUnreadable(version) {
			found.Addf(uncheckedObjects, pos, "%s: objects may be stored in %s, which changes and is not served; serve it, or %s",
				name, version, c.howToMigrate(version))
		}
	}
}

func (c *Check) changesIdentity() bool {
	return c.live.Spec.Scope != c.next.Spec.Scope || c.live.Spec.Names.Kind != c.next.Spec.Names.Kind
}

// isUnreadable reports whether the objects stored in a version cannot be checked although they may be hurt: the
// cluster does not serve the version, and the new CRD changes its schema or drops the conversion webhook.
func (c *Check) isUnreadable(version string) bool {
	before, after := breaking.FindVersion(c.live.Spec, version), breaking.FindVersion(c.next.Spec, version)
	if before == nil || after == nil || before.Served {
		return false
	}
	return c.losesWebhook() || !reflect.DeepEqual(before.Schema, after.Schema)
}

func (c *Check) losesWebhook() bool {
	return c.live.Spec.Conversion.Strategy == apiextensionsv1.WebhookConverter && !c.kind.Converts
}

func (c *Check) howToMigrate(version string) string {
	if version == breaking.StoredVersion(c.live.Spec) {
		return "first ship a release that stores another version, and then run crdsmith migrate " + c.kind.Name
	}
	return "run crdsmith migrate " + c.kind.Name
}

// mayHurt reports whether any finding may come from a change.
func (c *Check) mayHurt(change breaking.Change) bool {
	isGoing := change.Version != "" && breaking.FindVersion(c.next.Spec, change.Version) == nil
	if isGoing && slices.Contains(c.storedVersions, change.Version) || c.isUnreadable(change.Version) || change.Version == "" && c.changesIdentity() {
		return true
	}
	return slices.ContainsFunc(c.harms.all, func(h *hurt) bool {
		isInVersion := change.Version == "" || change.Version == h.version || change.Version == h.readIn
		return isInVersion && (isWithin(h.path, change.Path) || isWithin(change.Path, h.path))
	})
}

func isWithin(path, outer string) bool {
	rest, hasPrefix := strings.CutPrefix(path, outer)
	return hasPrefix && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// locate returns the source of a path in a version of the new CRD, or of the nearest one above it.
func (c *Check) locate(version, path string) token.Position {
	s := c.kind.Schema(version)
	if s == nil {
		return c.kind.Pos()
	}
	n, _ := s.Root.Descend(schema.SplitPath(path).Steps())
	return s.KeywordPos(n, "", "")
}
