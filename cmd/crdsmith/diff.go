package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/breaking"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/pipeline"
)

func newDiff() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW | diff --against REF [packages]",
		Short: "Say which changes to CRDs are breaking, need a rollout or are safe",
		Long:  "Compare two CRD files or folders, or the CRDs at a git revision with today's types.\nA change that is not safe fails, unless crdsmith.yaml accepts it.",
	}
	against := cmd.Flags().String("against", "", "Git revision whose crd-dir is compared with today's types.")
	return withSession(cmd, true, func(s *session, args []string) error {
		var old, current breaking.Set
		var err error
		switch {
		case *against != "":
			old, current, err = s.readRevisionAndTypes(*against)
		case len(args) == 2:
			old, current, err = s.readManifests(args[0], args[1])
		default:
			return errors.New("diff takes two files or folders, or --against REF")
		}
		if finding, ok := errors.AsType[diag.Diagnostic](err); ok {
			return s.report([]diag.Diagnostic{finding})
		} else if err != nil {
			return err
		}
		return s.report(s.request.Config.Policy().Apply(breaking.Compare(old, current, s.request.Config.Accept), nil))
	})
}

func (s *session) readManifests(oldPath, newPath string) (old, current breaking.Set, err error) {
	if old, err = breaking.Read(config.Absolute(s.dir, oldPath)); err != nil {
		return nil, nil, err
	}
	if current, err = breaking.Read(config.Absolute(s.dir, newPath)); err == nil && len(old)+len(current) == 0 {
		err = fmt.Errorf("there is no CRD in %s or %s; name files or folders that hold some", oldPath, newPath)
	}
	return old, current, err
}

func (s *session) readRevisionAndTypes(revision string) (old, current breaking.Set, err error) {
	if s.outsideModule != nil {
		return nil, nil, s.outsideModule
	}
	dir := s.request.Config.CRDDir
	if old, err = breaking.ReadRevision(s.cmd.Context(), s.request.Module.Dir, revision, dir); err != nil {
		return nil, nil, err
	}
	s.request.Config.Only = []string{config.CRD}
	analysis, err := pipeline.Analyze(s.cmd.Context(), s.request)
	if err != nil {
		return nil, nil, err
	}
	if len(analysis.Diagnostics) > 0 {
		return nil, nil, s.report(analysis.Diagnostics)
	}
	// The folder's other CRDs are compared as they are on disk.
	if current, err = breaking.Read(dir); errors.Is(err, fs.ErrNotExist) && len(old) == 0 {
		return nil, nil, fmt.Errorf("%s is neither here nor at %s; name the CRDs' folder with --crd-dir", diag.Relative(s.dir, dir), revision)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	for name, crd := range current {
		if analysis.Program.Scope.WholeModule() && slices.ContainsFunc(analysis.Program.Roots, func(p *load.Package) bool {
			group, _, _ := p.GroupVersion()
			return group == crd.Spec.Group
		}) {
			delete(current, name)
		}
	}
	for _, crd := range analysis.Model.CRDs {
		current[crd.Object.Name] = breaking.FromTypes(crd)
	}
	return old, current, nil
}
