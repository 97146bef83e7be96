package vet

import (
	"cmp"
	"slices"

	"golang.org/x/tools/go/ssa"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Role is the role that a target's code runs under.
type Role struct {
	Name  string
	Model *model.Model
	// Covers reports whether a package is among the target's.
	Covers func(importPath string) bool
	// Beside holds the rules of the hand-written roles that are bound too.
	Beside []rbacv1.PolicyRule
	// IsIdle says that the run leaves the target out. The role's rules still count for a program that also runs under
	// another target's role.
	IsIdle bool
}

// markers returns the role's +kubebuilder:rbac markers.
func (r Role) markers() load.Markers {
	var all load.Markers
	for _, p := range r.Model.Program.Roots {
		if p.Owned && r.Covers(p.Path) {
			all = append(all, p.Markers.All(markers.KubebuilderRBAC)...)
		}
	}
	return all
}

// isGrantedBy reports whether a +kubebuilder:rbac marker names this role in its roleName, or names no role.
func (r Role) isGrantedBy(m *load.Marker) bool {
	return cmp.Or(m.Value.(rbac.Rule).RoleName, r.Name) == r.Name
}

// rules returns all that the target's markers give the role, and with forOthers also what they give other actors.
func (r Role) rules(forOthers bool) []rbacv1.PolicyRule {
	var rules []rbacv1.PolicyRule
	for _, m := range r.markers() {
		rules = append(rules, policyOf(m.Value.(rbac.Rule)))
	}
	for _, grant := range r.Model.Grants {
		for _, rule := range grant.Rules {
			if grant.Package.Owned && (forOthers || grant.Role == r.Name) {
				rules = append(rules, policyOf(rule))
			}
		}
	}
	return rules
}

func policyOf(rule rbac.Rule) rbacv1.PolicyRule {
	rule.Groups = slices.Clone(rule.Groups)
	for i, group := range rule.Groups {
		if group == "core" {
			rule.Groups[i] = ""
		}
	}
	return rule.ToRule()
}

// roleCheck compares one role with the calls of the code that runs under it.
type roleCheck struct {
	Role
	// all holds the roles of all targets.
	all     []Role
	granted []rbacv1.PolicyRule
	calls   []needs.Call
	// hasOnlyOthers says that all markers are for other actors, so that nothing tells which code runs under which role.
	hasOnlyOthers bool
	facts         facts
	report        *diag.List
	result        *Result
}

func checkRoles(in Input, known facts, report *diag.List, result *Result) {
	roles := slices.DeleteFunc(slices.Clone(in.Roles), func(r Role) bool { return len(r.rules(true)) == 0 })
	if len(roles) == 0 {
		return
	}
	program := needs.NewProgram(in.Packages, kindsIn(in.Models))
	var programs [][]string
	for _, role := range roles {
		programs = append(programs, programsOf(role, in.Packages))
	}
	for i, role := range roles {
		if role.IsIdle {
			continue
		}
		c := roleCheck{Role: role, all: roles, hasOnlyOthers: len(role.rules(false)) == 0, facts: known, report: report, result: result}
		c.granted = slices.Concat(role.rules(c.hasOnlyOthers), role.Beside)
		starts := programs[i]
		if starts == nil {
			starts = libraryOf(role, in.Packages)
		}
		for j, other := range roles {
			if slices.ContainsFunc(programs[j], func(main string) bool { return slices.Contains(programs[i], main) }) {
				c.granted = slices.Concat(c.granted, other.rules(false), other.Beside)
			}
		}
		var entries []*ssa.Function
		for _, start := range starts {
			entries = append(entries, program.Entries(start)...)
		}
		c.calls = program.Calls(entries)
		c.respell()
		c.count()
		c.reportMissing()
		if in.IsWhole {
			c.reportUnused()
		}
	}
}

func (c roleCheck) count() {
	isCounted := map[string]bool{}
	for _, call := range c.calls {
		if place := cmp.Or(call.Inside, call.Pos).String(); !isCounted[place] {
			isCounted[place] = true
			c.result.Calls++
			if call.Doubt != "" {
				c.result.Unresolved++
			}
		}
	}
}

func kindsIn(models []*model.Model) needs.Kinds {
	var stated, assumed needs.Kinds
	for _, m := range models {
		for _, crd := range m.CRDs {
			resource := needs.Resource{Group: crd.Object.Spec.Group, Name: crd.Object.Spec.Names.Plural, IsGuess: crd.Origin == schema.Assumed}
			for _, v := range crd.Versions {
				kind := needs.Kind{Package: v.Type.Package.Path, Name: v.Type.Name, Resource: resource, IsInRollout: v.Type.Markers.Has(markers.StatusRollout)}
				if resource.IsGuess {
					assumed = append(assumed, kind)
				} else {
					stated = append(stated, kind)
				}
			}
		}
	}
	return append(stated, assumed...)
}
