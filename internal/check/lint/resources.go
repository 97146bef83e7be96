package lint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/server/builtin"
)

// Resource is a resource that a role or a webhook may name.
type Resource struct {
	builtin.Resource
	// Nicknames are the short names, which kubectl accepts and the rule of a role or webhook does not.
	Nicknames []string
	// Lacks holds "status" and "scale", each if no version of the CRD has that subresource.
	Lacks []string
}

// resources holds the run's kinds and the built-in ones, by group.
type resources map[string][]Resource

func knownResources(sources *Sources) resources {
	known := resources{}
	for _, r := range builtin.Resources() {
		known[r.Group] = append(known[r.Group], Resource{Resource: r})
	}
	for _, r := range slices.Concat(ResourcesOf(sources.CRDs), sources.OtherResources) {
		known[r.Group] = append(known[r.Group], r)
	}
	return known
}

// ResourcesOf returns the resources of some CRDs.
func ResourcesOf(crds []*schema.CRD) []Resource {
	var all []Resource
	for _, crd := range crds {
		// Without a CRD in sight, there may be more versions, and the plural is a guess.
		if crd.Origin == schema.Assumed {
			continue
		}
		spec := crd.Object.Spec
		r := Resource{
			Resource:  builtin.Resource{Group: spec.Group, Plural: spec.Names.Plural, Kind: spec.Names.Kind},
			Nicknames: spec.Names.ShortNames, Lacks: lackedSubresources(crd),
		}
		for _, v := range spec.Versions {
			if v.Served && (crd.Origin == schema.FromMarkers || crd.Origin == schema.Imported) {
				r.Versions = append(r.Versions, v.Name)
			}
		}
		all = append(all, r)
	}
	return all
}

func lackedSubresources(crd *schema.CRD) []string {
	// A version that could not be built may have any.
	if crd.Origin == schema.FromMarkers && !crd.Complete() {
		return nil
	}
	has := map[string]bool{}
	for _, v := range crd.Object.Spec.Versions {
		has["status"] = has["status"] || v.Subresources != nil && v.Subresources.Status != nil
		has["scale"] = has["scale"] || v.Subresources != nil && v.Subresources.Scale != nil
	}
	return slices.DeleteFunc([]string{"status", "scale"}, func(name string) bool { return has[name] })
}

// lacked returns those of a rule's resources, such as widgets/scale, whose kind lacks the subresource in every one of
// the groups.
func (known resources) lacked(groups, names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		plural, subresource, _ := strings.Cut(name, "/")
		return len(groups) == 0 || slices.ContainsFunc(groups, func(group string) bool {
			found := known.find(group, plural)
			return found == nil || !slices.Contains(found.Lacks, subresource)
		})
	})
}

const coreGroup = "core"

// apiGroup returns the name that a marker's group has in the manifest.
func apiGroup(written string) string {
	if written == coreGroup {
		return ""
	}
	return written
}

func (known resources) find(group, plural string) *Resource {
	all := known[apiGroup(group)]
	if i := slices.IndexFunc(all, func(r Resource) bool { return r.Plural == plural }); i >= 0 {
		return &all[i]
	}
	return nil
}

// nearMisses describes each resource of a rule that is in none of its groups, and is close to
// a known one. Anything else may be of a kind that the run does not see.
func (known resources) nearMisses(groups, names []string) []string {
	var misses []string
	for _, name := range names {
		plural, subresource, _ := strings.Cut(name, "/")
		isIn := func(group string) bool { return group == "*" || known.find(group, plural) != nil }
		var miss string
		if slices.ContainsFunc(groups, isIn) {
			miss = missedSubresource(plural, subresource)
		} else {
			miss = cmp.Or(known.missedGroup(groups, plural), known.missedResource(groups, plural))
		}
		if miss != "" {
			misses = append(misses, miss)
		}
	}
	return misses
}

// homesOf returns the groups that have a resource. No server has had extensions since 1.22.
func (known resources) homesOf(plural string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(group string) bool {
		return group == "extensions" || known.find(group, plural) == nil
	})
}

func (known resources) missedGroup(groups []string, plural string) string {
	for _, group := range groups {
		for _, home := range known.homesOf(plural) {
			if known[apiGroup(group)] == nil && isSlipForGroup(group, cmp.Or(home, coreGroup)) {
				return describeWrongGroup(plural, group, home)
			}
		}
	}
	return ""
}

func describeWrongGroup(plural, written, home string) string {
	return fmt.Sprintf("%s are not in the group %q; did you mean groups=%s?", plural, written, cmp.Or(home, coreGroup))
}

// isSlipForGroup reports whether written is a likely mistake for a group: with its domain cut off or one added
// (apps.k8s.io), with a version (apps/v1), or with a typo.
func isSlipForGroup(written, group string) bool {
	written, _, _ = strings.Cut(written, "/")
	added, isLonger := strings.CutPrefix(written, group+".")
	hasAddedDomain := isLonger && (added == "k8s.io" || strings.HasSuffix(group, "."+added))
	isCoreVersion := written == "v1" && group == coreGroup
	return strings.HasPrefix(group, written+".") || hasAddedDomain || isCoreVersion || suggest.IsTypo(written, group)
}

func (known resources) missedResource(groups []string, plural string) string {
	if slices.ContainsFunc(groups, func(group string) bool { return known[apiGroup(group)] == nil }) {
		return ""
	}
	for _, group := range groups {
		for _, r := range known[apiGroup(group)] {
			if r.isMeantBy(plural) {
				return fmt.Sprintf("there is no resource %q; did you mean %s?", plural, r.Plural)
			}
		}
	}
	if homes := known.homesOf(plural); len(homes) > 0 && len(groups) > 0 {
		return describeWrongGroup(plural, groups[0], homes[0])
	}
	return ""
}

func (r Resource) isMeantBy(written string) bool {
	singular := strings.ToLower(r.Kind)
	forms := append([]string{singular, singular + "s", singular + "es", r.Plural + "." + r.Group}, r.Nicknames...)
	return slices.Contains(forms, strings.ToLower(written)) || suggest.IsTypo(written, r.Plural)
}

// subresources are the usual ones. An authorizer may be asked about any other.
var subresources = []string{
	"status", "scale", "finalizers", "log", "exec", "attach", "portforward", "proxy", "eviction", "binding",
	"ephemeralcontainers", "resize", "token", "approval", "finalize", "metrics", "stats",
}

func missedSubresource(plural, subresource string) string {
	// A namespace is the one to have /finalize.
	if subresource == "finalize" && plural != "namespaces" {
		subresource = "finalizer"
	}
	if slices.Contains(subresources, subresource) {
		return ""
	}
	if i := slices.IndexFunc(subresources, func(usual string) bool { return suggest.IsTypo(subresource, usual) }); i >= 0 {
		return fmt.Sprintf("%s have no such subresource; did you mean %[1]s/%s?", plural, subresources[i])
	}
	return ""
}
