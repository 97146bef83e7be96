package project

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/crdsmith/crdsmith/generators/helm"
	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/server/grants"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Vet checks the packages that patterns match in dir. Without any, it checks those of
// the chosen targets, or else all of the project's. Its error may be a diag.Diagnostic.
func Vet(ctx context.Context, request pipeline.Request, dir string, patterns []string) (*vet.Result, error) {
	request.Begin("compile")
	pkgs, err := compile(ctx, request, dir, patterns)
	if err != nil {
		return nil, err
	}
	if broken := vet.CompileErrors(pkgs); len(broken) > 0 {
		return &vet.Result{Findings: broken}, nil
	}
	analyses, err := analyzeAll(ctx, request, vet.ImportedAPIs(pkgs))
	if err != nil {
		return nil, err
	}
	var refusals []diag.Diagnostic
	var silences []diag.Silence
	var models []*model.Model
	for _, loaded := range analyses {
		// A mistake in another module's API stops vet only if it leaves no model.
		isTolerable := func(d diag.Diagnostic) bool { return loaded.Model != nil && !request.Module.Owns(d.Pos.Filename) }
		refusals = append(refusals, slices.DeleteFunc(loaded.Refusals, isTolerable)...)
		silences = append(silences, loaded.Silences...)
		models = append(models, loaded.Model)
	}
	if len(refusals) > 0 {
		return &vet.Result{Findings: diag.Sorted(refusals)}, nil
	}
	request.Begin("vet")
	models = slices.DeleteFunc(models, func(m *model.Model) bool { return m == nil })
	result := vet.Check(vet.Input{Packages: pkgs, Models: models, Roles: rolesOf(request, analyses), IsWhole: len(patterns) == 0})
	result.Findings = request.Targets[0].Config.Policy().Apply(result.Findings, silences)
	return result, nil
}

// rolesOf returns the role of each target that writes one. A project without targets may leave that to another command.
func rolesOf(request pipeline.Request, analyses []*pipeline.Analysis) []vet.Role {
	var roles []vet.Role
	for i, target := range request.Targets {
		c, analysis := target.Config, analyses[i]
		if analysis.Model == nil || c.Name != "" && !c.Runs(rbac.Generator.Name) && !c.Runs(helm.Generator.Name) {
			continue
		}
		place := config.Get[gen.RolePlace](c)
		roles = append(roles, vet.Role{
			Name: place.RoleName, Model: analysis.Model, Covers: analysis.Listing.Scope.IsInWhole, Beside: rulesBeside(place), IsIdle: target.IsIdle,
		})
	}
	return roles
}

// rulesBeside returns the rules of the hand-written roles that go to the same account as the generated one.
//
// kubebuilder also writes roles for the people who edit or view a kind, and binds none of those. So a role counts
// only if a binding gives it to that account. In a folder without any binding, its name has to tell.
func rulesBeside(place gen.RolePlace) []rbacv1.PolicyRule {
	dir := filepath.Dir(place.Path())
	generated, _ := filepath.Glob(filepath.Join(dir, "*.role.yaml"))
	objects := grants.InFolder(os.DirFS(dir), dir, append(generated, place.Path())...)
	bindings := slices.DeleteFunc(slices.Clone(objects), func(o grants.Object) bool { return o.RoleRef == nil })
	var accounts []string
	for _, binding := range bindings {
		for _, subject := range binding.Subjects {
			if binding.RoleRef.Name == place.RoleName {
				accounts = append(accounts, subject.Name)
			}
		}
	}
	isOwnAccount := func(subject rbacv1.Subject) bool {
		return subject.Kind == rbacv1.GroupKind || slices.Contains(accounts, subject.Name)
	}
	var rules []rbacv1.PolicyRule
	for _, role := range objects {
		isBound := slices.ContainsFunc(bindings, func(binding grants.Object) bool {
			return role.IsBoundBy(binding) && (accounts == nil || slices.ContainsFunc(binding.Subjects, isOwnAccount))
		})
		if isBound || len(bindings) == 0 && !roleOfPeople.MatchString(role.Name) {
			rules = append(rules, role.Rules...)
		}
	}
	return rules
}

var roleOfPeople = regexp.MustCompile(`\b(admin|editor|viewer)\b`)

func compile(ctx context.Context, request pipeline.Request, dir string, patterns []string) ([]*packages.Package, error) {
	active := slices.DeleteFunc(slices.Clone(request.Targets), func(target pipeline.Target) bool { return target.IsIdle })
	wanted := load.Request{Module: request.Module, Excluded: excludedByAll(active), Report: &diag.List{}}
	for _, target := range active {
		wanted.Tags = append(wanted.Tags, target.Config.Tags...)
		wanted.Patterns = append(wanted.Patterns, target.Config.Patterns(request.Module.Dir)...)
	}
	switch {
	case len(patterns) > 0:
		named, err := active[0].Config.With(config.Values{"packages": patterns}, dir)
		if err != nil {
			return nil, err
		}
		wanted.Patterns = named.Packages
	case len(active) == len(request.Targets):
		wanted.Patterns = request.Module.Everything()
	}
	pkgs, err := vet.Compile(ctx, wanted)
	if err == nil && len(pkgs) == 0 {
		err = fmt.Errorf("%s matches no packages; name some, or none to check the whole module", cmp.Or(strings.Join(patterns, " "), "./..."))
	}
	return pkgs, err
}

// analyzeAll returns the models of all targets, since code may use the kinds of any target. One
// more model has the rest of the project, and the APIs that the code imports.
func analyzeAll(ctx context.Context, request pipeline.Request, imported []string) ([]*pipeline.Analysis, error) {
	rest, err := request.Targets[0].Config.With(config.Values{
		"packages": slices.Concat(request.Module.Everything(), imported),
		"exclude":  excludedByAll(request.Targets),
		// No target is known to write the CRDs of these packages, so the crd generator must not count as on.
		"only": []string{"deepcopy"},
	}, "")
	if err != nil {
		return nil, err
	}
	request.Targets = append(slices.Clone(request.Targets), pipeline.Target{Config: rest, Stored: rest})
	for i := range request.Targets {
		request.Targets[i].IsIdle = false
	}
	return pipeline.Analyze(ctx, request, pipeline.Interest{Markers: vet.Markers})
}

// excludedByAll returns the patterns that every target leaves out.
func excludedByAll(targets []pipeline.Target) []string {
	return slices.DeleteFunc(slices.Clone(targets[0].Config.Exclude), func(pattern string) bool {
		return slices.ContainsFunc(targets, func(target pipeline.Target) bool {
			return !slices.Contains(target.Config.Exclude, pattern)
		})
	})
}
