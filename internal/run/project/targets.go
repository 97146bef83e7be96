package project

import (
	"fmt"
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/generators/all"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// NewRequest returns the run that an invocation in dir asks of a project.
func NewRequest(module load.Module, stored *config.Config, dir string, in Invocation) (pipeline.Request, error) {
	request := pipeline.Request{Module: module, Generators: all.Generators, GivenKeys: slices.Sorted(maps.Keys(in.Given))}
	each := stored.Each()
	chosen, err := choose(each, in.Targets)
	if err != nil {
		return request, err
	}
	for _, own := range each {
		target := pipeline.Target{Stored: own, IsIdle: !slices.Contains(chosen, own)}
		if target.Config, err = own.With(withExclusionsOf(own, in.Given), dir); err != nil {
			return request, err
		}
		if namesPackages(target, module.Dir) || own.Name != "" && hasPackages(in.Given) {
			request.NamesPackages = true
			target.Whole = own.Patterns(module.Dir)
			target.IsApart = own.Name == "" && target.Config.MovesOutput(own)
		}
		request.Targets = append(request.Targets, target)
	}
	if _, hasOnly := in.Given["only"]; hasOnly && len(chosen) > 1 {
		err = narrow(request.Targets)
	}
	return request, err
}

// withExclusionsOf adds --exclude to the config's exclude. If the flag replaced the config's list, leaving
// out one package would bring in others.
func withExclusionsOf(stored *config.Config, given config.Values) config.Values {
	patterns, _ := given["exclude"].([]string)
	if len(patterns) == 0 {
		return given
	}
	both := maps.Clone(given)
	both["exclude"] = slices.Concat(stored.Exclude, patterns)
	return both
}

func namesPackages(target pipeline.Target, root string) bool {
	return !slices.Equal(target.Config.Patterns(root), target.Stored.Patterns(root))
}

func hasActiveTarget(request pipeline.Request) bool {
	return slices.ContainsFunc(request.Targets, func(target pipeline.Target) bool { return !target.IsIdle })
}

func hasPackages(given config.Values) bool { return given["packages"] != nil }

func choose(each []*config.Config, names []string) ([]*config.Config, error) {
	if len(names) == 0 {
		return each, nil
	}
	if each[0].Name == "" {
		return nil, fmt.Errorf("there is no target %q, since the config has no targets; leave out --target", names[0])
	}
	var known []string
	for _, c := range each {
		known = append(known, c.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("unknown target %q; %s", name, suggest.Hint(name, known))
		}
	}
	isLeftOut := func(c *config.Config) bool { return !slices.Contains(names, c.Name) }
	return slices.DeleteFunc(slices.Clone(each), isLeftOut), nil
}

// narrow makes --only pick among each target's own generators. Otherwise --only crd would
// make a target that has only clients write CRDs into the default folder.
func narrow(targets []pipeline.Target) error {
	given := targets[0].Config.Only
	for _, generator := range given {
		runsIt := func(target pipeline.Target) bool { return !target.IsIdle && target.Stored.Runs(generator) }
		if !slices.ContainsFunc(targets, runsIt) {
			return fmt.Errorf("--only: none of the targets runs %s; add it to one, or name just one with --target",
				generator)
		}
	}
	for i, target := range targets {
		own := slices.DeleteFunc(slices.Clone(given), func(generator string) bool { return !target.Stored.Runs(generator) })
		targets[i].IsIdle = target.IsIdle || len(own) == 0 && len(given) > 0
		var err error
		targets[i].Config, err = target.Config.With(config.Values{"only": own, "also": target.Config.Also}, "")
		if err != nil {
			return err
		}
	}
	return nil
}
