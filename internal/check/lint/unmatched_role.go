package lint

import (
	"path"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var unmatchedRole = rule{
	Rule: mistake("unmatched-role", diag.Warning,
		"An RBAC marker just misses the group, plural or subresource of a known resource, or grants `create` by name."),
	program: func(r reporter, sources *Sources) {
		all := lintedMarkers(sources, markers.KubebuilderRBAC)
		if len(all) == 0 {
			return
		}
		known := knownResources(sources)
		for _, m := range all {
			granted := m.Value.(rbac.Rule)
			// Impersonation has names of its own.
			if slices.ContainsFunc(granted.Verbs, func(verb string) bool { return strings.HasPrefix(verb, "impersonate") }) {
				continue
			}
			for _, miss := range known.nearMisses(granted.Groups, granted.Resources) {
				r.reportf(m.Pos, "the rule misses a resource, because %s", miss)
			}
			for _, name := range known.lacked(granted.Groups, granted.Resources) {
				// Scaffolding grants /status for every kind.
				r := r
				r.isPedantic = path.Base(name) == "status"
				r.reportf(m.Pos, "the rule grants %s, but the kind has no such subresource; add +kubebuilder:subresource:%s to it, or remove the grant",
					name, path.Base(name))
			}
			checkCreateByName(r, sources, m)
		}
	},
}

// lintedMarkers returns the package-level markers of a definition, if the run reads it.
func lintedMarkers(sources *Sources, definition *markers.Definition) load.Markers {
	var all load.Markers
	for _, p := range sources.Program.Roots {
		if isLinted(p) && sources.Reads(definition) {
			all = append(all, p.Markers.All(definition)...)
		}
	}
	return all
}

// checkCreateByName reports a marker that grants create with resourceNames, since a create request has no name to
// match. It is quiet if the marker also grants patch: an apply that creates an object does state the name.
func checkCreateByName(r reporter, sources *Sources, m *load.Marker) {
	granted := m.Value.(rbac.Rule)
	if len(granted.ResourceNames) == 0 || !slices.Contains(granted.Verbs, "create") || slices.Contains(granted.Verbs, "patch") {
		return
	}
	for _, name := range granted.Resources {
		if !strings.Contains(name, "/") && !createsAny(sources, name) {
			r.reportf(m.Pos, "the rule allows no Create of %s, since that request has no name to match; "+
				"grant create in a marker without resourceNames", name)
		}
	}
}

func createsAny(sources *Sources, plural string) bool {
	for _, p := range sources.Program.Roots {
		for _, m := range p.Markers.All(markers.KubebuilderRBAC) {
			other := m.Value.(rbac.Rule)
			if len(other.ResourceNames) == 0 && covers(other.Verbs, "create") && covers(other.Resources, plural) {
				return true
			}
		}
	}
	return false
}

func covers(listed []string, wanted string) bool {
	return slices.Contains(listed, wanted) || slices.Contains(listed, "*")
}
