package project

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// KindsInFiles returns the CRDs in files and folders. Its error may be a diag.Diagnostic.
func (p *Project) KindsInFiles(paths []string) (*installed.Set, error) {
	if len(p.invocation.Targets) > 0 {
		return nil, errors.New("--crds takes the place of the targets' CRDs; leave out --crds or --target")
	}
	read := crdfile.Set{}
	for _, path := range paths {
		own := crdfile.Set{}
		if err := manifest.Walk(config.Absolute(p.Dir, path), own.Add); err != nil {
			return nil, err
		}
		if len(own) == 0 {
			return nil, fmt.Errorf("there is no CRD in %s; give --crds a file or folder that has some", path)
		}
		if err := read.Merge(own); err != nil {
			return nil, err
		}
	}
	set := &installed.Set{}
	for _, file := range read.Sorted() {
		set.Add("", installed.FromFile(file, nil, oldestRelease(p.Config)))
	}
	return set, nil
}

func oldestRelease(c *config.Config) probe.Release {
	// The settings have been checked.
	release, _ := config.Get[lint.Options](c).OldestRelease()
	return release
}

// ErrNoKinds is the error of Kinds for a project without any.
var ErrNoKinds = errors.New("this run has no CRD to go by; work in a module with API types, or name CRD files with --crds")

// Kinds returns the CRDs that the targets would write today, and their existing ones. With
// refusals, there is no set. Its error may be a diag.Diagnostic.
//
// needs may be nil. If it is false for a CRD, the set may have only the names of that CRD.
func Kinds(ctx context.Context, request pipeline.Request, needs func(pipeline.Brief) bool) (*installed.Set, []diag.Diagnostic, error) {
	request.Targets = slices.Clone(request.Targets)
	writes := map[string]bool{}
	for i, target := range request.Targets {
		writes[target.Config.Name] = writesCRDs(target.Config)
		request.Targets[i].IsIdle = target.IsIdle || !writesCRDs(target.Config) && len(target.Config.ExistingCRDs) == 0
	}
	set := &installed.Set{}
	if hasActiveTarget(request) {
		byTarget, err := pipeline.FindCRDs(ctx, request, pipeline.Query{
			Interest: pipeline.InterestOf(crd.Generator),
			Needs:    func(_ pipeline.Target, crd pipeline.Brief) bool { return needs == nil || needs(crd) },
		})
		if err != nil {
			return nil, nil, err
		}
		for _, ofTarget := range byTarget {
			if len(ofTarget.Refusals) > 0 {
				return nil, ofTarget.Refusals, nil
			}
			addKinds(set, ofTarget, writes[ofTarget.Target.Config.Name])
		}
	}
	if len(set.Names()) == 0 {
		return nil, nil, ErrNoKinds
	}
	return set, nil, nil
}

// writesCRDs also holds for a project without targets that leaves its CRDs to another command.
func writesCRDs(c *config.Config) bool {
	return c.Runs(crd.Generator.Name) || c.Name == "" && len(c.ExistingCRDs) == 0
}

func addKinds(set *installed.Set, ofTarget *pipeline.CRDSet, writesCRDs bool) {
	target, release := ofTarget.Target.Config.Name, oldestRelease(ofTarget.Target.Config)
	set.Silences = append(set.Silences, ofTarget.Silences...)
	isInstalled := func(origin schema.Origin) bool {
		return writesCRDs && origin == schema.FromMarkers || origin == schema.Imported
	}
	for _, brief := range ofTarget.Omitted {
		if isInstalled(brief.Origin) && brief.IsRequested && brief.IsComplete {
			set.Omitted = append(set.Omitted, installed.Name{CRD: brief.Name, Group: brief.Group, Kind: brief.Kind})
		}
	}
	types := map[string]*schema.CRD{}
	for _, built := range ofTarget.Whole {
		types[built.Object.Name] = built
		if isInstalled(built.Origin) && built.IsRequested() && built.Complete() {
			set.Add(target, installed.FromTypes(built, release))
		}
	}
	for _, file := range ofTarget.Existing {
		set.Add(target, installed.FromFile(file, types[file.Name], release))
	}
}
