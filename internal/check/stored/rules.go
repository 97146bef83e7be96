package stored

import "github.com/crdsmith/crdsmith/internal/base/diag"

func rule(id string, severity diag.Severity, help string) diag.Rule {
	return diag.Rule{ID: id, Severity: severity, Class: diag.Class{Command: "preflight", Waiver: diag.BySeverity}, Help: help}
}

// The errors of preflight are what would be hurt.
var (
	refusedUpdate = rule("refused-update", diag.Error,
		"The server would refuse the new CRD, as it does while `storedVersions` lists a version that is going.")
	refusedObjects     = rule("refused-objects", diag.Error, "Stored objects break a rule of the new CRD that the cluster's CRD does not have.")
	prunedObjects      = rule("pruned-objects", diag.Error, "Stored objects have a value that the new CRD would prune.")
	undecodableObjects = rule("undecodable-objects", diag.Error, "Stored objects have a value that today's Go types cannot decode.")
	staleManagers      = rule("stale-managers", diag.Error, "The managedFields of stored objects name a version that the new CRD lacks.")
	defaultedObjects   = rule("defaulted-objects", diag.Warning, "Stored objects leave a field unset that the cluster has already, and that would get a default.")
	uncheckedObjects   = rule("unchecked-objects", diag.Warning, "Objects cannot be read or converted in a version, and so are not checked there.")
	oldStorage         = rule("old-storage", diag.Note, "`storedVersions` lists a version that is no longer the stored one.")
)

// The rules that package cluster reports.
var (
	AbandonedCRD = rule("abandoned-crd", diag.Warning, "The cluster has objects of a kind in one of the groups, and the types or the folder of `--crds` lack that kind.")
	SavedValues  = rule("saved-values", diag.Warning, "Objects have saved values that only a retired version shows. With `--drop-saved`, a note.")
	Unmigrated   = diag.Rule{
		ID: "unmigrated-objects", Severity: diag.Error, Class: diag.Class{Command: "preflight", Waiver: diag.Never},
		Help: "`migrate` cannot write some objects as they are, and so does not trim `storedVersions`.",
	}
	LostOwner = rule("lost-owner", diag.Warning, "`migrate` has found no field of the stored version for one that a manager owned. If there can be none, a note.")
)

// Rules returns the rules of preflight and migrate, in the order of the manual.
func Rules() diag.Catalog {
	return diag.Catalog{
		refusedUpdate, refusedObjects, prunedObjects, undecodableObjects, staleManagers, defaultedObjects, uncheckedObjects,
		oldStorage, AbandonedCRD, SavedValues, Unmigrated, LostOwner,
	}
}
