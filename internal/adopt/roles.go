package adopt

import (
	"path/filepath"
	"slices"
	"strings"

	rbacmarkers "sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/server/grants"
	"github.com/crdsmith/crdsmith/markers"
)

// findRoles adds a step for each file of roles that the project's markers give. Nothing
// in such a file says that it is generated, so its rules have to.
func (a *adoption) findRoles() {
	marked := where(a.sources, func(p *source) bool { return p.feeds(rbac.Generator) })
	var steps []*step
	var unexplained []*yamlFile
	for _, m := range a.found.manifests {
		if !m.holdsOnly(compare.Document.IsRole) || !m.hasMachineLayout() {
			continue
		}
		granted := m.Grants()
		within := where(marked, func(p *source) bool { return grants.HoldsAll(granted, grantsOf(p)) })
		if len(within) > 0 && grants.HoldsAll(grantsOf(within...), granted) {
			steps = append(steps, a.roleStep(m, within))
		} else if filepath.Base(m.path) == "role.yaml" {
			unexplained = append(unexplained, m)
		}
	}
	a.dropIncidental(steps)

	// Under controller-gen's own name, a role is taken to be out of date or edited.
	for _, m := range unexplained {
		granted := m.Grants()
		overlapping := slices.DeleteFunc(unused(marked, steps), func(p *source) bool {
			return !slices.ContainsFunc(grantsOf(p), func(grant string) bool { return slices.Contains(granted, grant) })
		})
		if len(overlapping) > 0 {
			steps = append(steps, a.roleStep(m, overlapping))
		}
	}
	// The first gets the markers of packages that are written later, so it should be the main controller's.
	weight := func(s *step) []int {
		return []int{len(grantsOf(s.sources...)), strings.Count(s.settings["role-name"].(string), "manager")}
	}
	slices.SortStableFunc(steps, func(x, y *step) int { return slices.Compare(weight(y), weight(x)) })
	for _, s := range steps {
		a.addStep(s)
	}
	a.leaveUncovered("RBAC markers that no role in controller-gen's layout comes from", dirsOf(unused(marked, steps))...)
}

func (a *adoption) roleStep(m *yamlFile, sources []*source) *step {
	s := &step{
		output:     "role",
		place:      m.path,
		generators: []*gen.Generator{rbac.Generator},
		sources:    sources,
		files:      []string{m.path},
		settings:   config.Values{"rbac-file": a.relative(m.path), "role-name": defaultRoleName(m, sources)},
	}
	if filepath.Base(m.path) == "role.yaml" {
		delete(s.settings, "rbac-file")
		s.settings["rbac-dir"] = a.relative(filepath.Dir(m.path))
	}
	a.setManifestHeader(s, "rbac-header-file", m)
	return s
}

// defaultRoleName returns the name of the file's role that no marker spells out.
func defaultRoleName(m *yamlFile, sources []*source) string {
	for _, role := range m.Documents {
		namesIt := func(rule rbacmarkers.Rule) bool { return rule.RoleName == role.Name() }
		if !slices.ContainsFunc(rulesOf(sources), namesIt) {
			return role.Name()
		}
	}
	return m.Documents[0].Name()
}

// dropIncidental takes a package out of a role that has all the package's rules anyway, if the package is the controller of
// another role. That is so if the other role is named after the package, or cannot do without it.
func (a *adoption) dropIncidental(steps []*step) {
	isNeeded := func(s *step, p *source) bool {
		others := where(s.sources, func(other *source) bool { return other != p })
		return len(others) < len(s.sources) && !grants.HoldsAll(grantsOf(others...), grantsOf(p))
	}
	isNamesake := func(s *step, p *source) bool {
		name, _ := s.settings["role-name"].(string)
		isFolder := func(word string) bool { return slices.Contains(strings.Split(a.relative(p.Dir), "/"), word) }
		return s.has(p) && slices.ContainsFunc(notInName.Split(name, -1), isFolder)
	}
	for _, belongsTo := range []func(*step, *source) bool{isNamesake, isNeeded} {
		for _, s := range steps {
			for _, p := range slices.Clone(s.sources) {
				belongsElsewhere := slices.ContainsFunc(steps, func(other *step) bool { return belongsTo(other, p) })
				if belongsElsewhere && !belongsTo(s, p) && !isNeeded(s, p) {
					s.sources = slices.DeleteFunc(s.sources, func(other *source) bool { return other == p })
				}
			}
		}
	}
}

func rulesOf(sources []*source) []rbacmarkers.Rule {
	var rules []rbacmarkers.Rule
	for _, p := range sources {
		for _, m := range p.Markers.All(markers.KubebuilderRBAC) {
			rules = append(rules, m.Value.(rbacmarkers.Rule))
		}
	}
	return rules
}

func grantsOf(sources ...*source) []string { return grants.OfMarkers(rulesOf(sources)) }

// unused returns the sources that are in none of the steps.
func unused(sources []*source, steps []*step) []*source {
	return where(sources, func(p *source) bool {
		return !slices.ContainsFunc(steps, func(s *step) bool { return s.has(p) })
	})
}

func dirsOf(sources []*source) []string {
	var dirs []string
	for _, p := range sources {
		dirs = append(dirs, p.Dir)
	}
	return dirs
}
