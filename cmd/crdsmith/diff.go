package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/breaking"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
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
		return s.report(s.Config.Policy().Apply(breaking.Compare(old, current, s.Config.Accept), nil))
	})
}

func (s *session) readManifests(oldPath, newPath string) (old, current breaking.Set, err error) {
	if old, err = breaking.Read(config.Absolute(s.Dir, oldPath)); err != nil {
		return nil, nil, err
	}
	if current, err = breaking.Read(config.Absolute(s.Dir, newPath)); err == nil && len(old)+len(current) == 0 {
		err = fmt.Errorf("there is no CRD in %s or %s; name files or folders that hold some", oldPath, newPath)
	}
	return old, current, err
}

func (s *session) readRevisionAndTypes(revision string) (old, current breaking.Set, err error) {
	request, err := s.request()
	if err != nil {
		return nil, nil, err
	}
	dir := config.Get[struct {
		Dir string `key:"crd-dir"`
	}](s.Config).Dir
	old, err = breaking.ReadRevision(s.cmd.Context(), request.Module.Dir, revision, dir)
	if err != nil {
		return nil, nil, err
	}
	analysis, err := pipeline.Analyze(s.cmd.Context(), request, crd.Generator)
	if err != nil {
		return nil, nil, err
	}
	if len(analysis.Refusals) > 0 {
		return nil, nil, s.report(analysis.Refusals)
	}

	// The folder's other CRDs are compared as they are on disk.
	current, err = breaking.Read(dir)
	switch isMissing := errors.Is(err, fs.ErrNotExist); {
	case isMissing && len(old) == 0:
		return nil, nil, fmt.Errorf("%s is neither here nor at %s; name the CRDs' folder with --crd-dir",
			diag.Relative(s.Dir, dir), revision)
	case err != nil && !isMissing:
		return nil, nil, err
	}
	current.ReplaceWith(analysis.Model)
	return old, current, nil
}
