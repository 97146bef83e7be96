package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
)

func newDiff() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW | diff --against REF [packages]",
		Short: "Say which changes to CRDs are breaking, need a rollout or are safe",
		Long:  "Compare two CRD files or folders, or the CRDs at a git revision with today's types.\nA change that is not safe fails, unless crdsmith.yaml accepts it.",
	}
	against := cmd.Flags().String("against", "", "Git revision whose CRDs are compared with today's types.")
	return withSession(cmd, true, func(s *session, args []string) error {
		if *against == "" && len(args) != 2 {
			return errors.New("diff takes two files or folders, or --against REF")
		}
		found, err := untilInterrupt(s.cmd.Context(), func() ([]diag.Diagnostic, error) {
			if *against != "" {
				return s.compareWithRevision(*against)
			}
			return s.compareManifests(args[0], args[1])
		})
		if err != nil {
			return s.fail(err)
		}
		return s.reportByPolicy(found)
	})
}

func (s *session) compareManifests(oldPath, newPath string) ([]diag.Diagnostic, error) {
	oldPlace := breaking.Place{Path: config.Absolute(s.Dir, oldPath)}
	newPlace := breaking.Place{Path: config.Absolute(s.Dir, newPath)}
	old, err := breaking.Read(oldPlace)
	if err != nil {
		return nil, err
	}
	current, err := breaking.Read(newPlace)
	if err != nil {
		return nil, err
	}
	if len(old)+len(current) == 0 {
		return nil, fmt.Errorf("there is no CRD in %s or %s; name files or folders that hold some", oldPath, newPath)
	}
	accepted := breaking.Accept(s.Config.Accept)
	found := breaking.Compare(old, current, accepted)
	// A script may compare a project's CRDs one file at a time.
	return append(found, accepted.Unused(disk.IsFolder(newPlace.Path))...), nil
}

func (s *session) compareWithRevision(revision string) ([]diag.Diagnostic, error) {
	request, err := s.request()
	if err != nil {
		return nil, err
	}
	return s.CompareWithRevision(s.cmd.Context(), request, revision)
}
