package needs

import (
	"slices"
	"strings"
)

// readHelper reads a call of the generated package ctrlclient. Its helpers read unstructured objects, and so need no cache.
func (r *reading) readHelper(c call) {
	if c.name == "MigrateStoredVersion" {
		r.readMigration(c)
		return
	}
	const objectAt = 2
	if helperNeeds(c.name, unknown) != nil && len(c.arguments) > objectAt {
		r.eachObject(c.arguments[1], c.arguments[objectAt], func(o object, _ access) []Need {
			return append(helperNeeds(c.name, o.Resource), r.rolloutNeeds(c.name, o.Resource)...)
		})
	}
}

// helperNeeds is for the helpers that both of crdsmith's clients have. They use more verbs after a write without an answer, or in a rollout.
func helperNeeds(name string, r Resource) []Need {
	afterFailure := []Need{may(r, "get", "list", "patch"), may(r.below("status"), "patch")}
	switch name {
	case "MutateStatus":
		return append(afterFailure, must(r, "get"), must(r.below("status"), "update"))
	case "CreateWithStatus":
		return append(afterFailure, must(r, "create"), must(r.below("status"), "update"))
	case "SetReplicas":
		return []Need{must(r.below("scale"), "patch"), may(r, "get")}
	case "UpgradeManagedFields":
		return []Need{must(r, "get", "patch")}
	}
	return nil
}

// rolloutNeeds is for the status methods of a kind in a rollout, which fall back on a patch of the main resource.
func (r *reading) rolloutNeeds(name string, resource Resource) []Need {
	isInRollout := slices.ContainsFunc(r.kinds, func(k Kind) bool { return k.IsInRollout && k.Resource == resource })
	if !isInRollout || !slices.Contains([]string{"UpdateStatus", "MutateStatus", "CreateWithStatus"}, name) {
		return nil
	}
	return []Need{must(resource, "get", "patch").because("until the CRD has the status subresource")}
}

func (r *reading) readMigration(c call) {
	crds := Resource{Group: "apiextensions.k8s.io", Name: "customresourcedefinitions"}
	r.add(must(crds, "get"), must(crds.below("status"), "patch"))
	names := r.textsOf(step{value: c.arguments[2]})
	if names == nil {
		r.doubt("the CRD's name is not a constant", may(unknown, "get", "list", "patch"), may(unknown.below("status"), "patch"))
	}
	for _, name := range names {
		plural, group, _ := strings.Cut(name, ".")
		migrated := Resource{Group: group, Name: plural}
		r.add(must(migrated, "get", "list", "patch"), must(migrated.below("status"), "patch"))
	}
}
