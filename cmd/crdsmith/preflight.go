package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/disk"
	"github.com/crdsmith/crdsmith/internal/cluster"
)

func newPreflight() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "preflight [--crds PATH]",
		Short: "Say what today's CRDs would do to a cluster's stored objects",
		Long: "Compare a cluster's CRDs with today's types, and check every stored object against the new ones.\n" +
			"It only reads, and fails only if something would be hurt.",
	}
	defer func() {
		cmd.Flags().Lookup("verbose").Usage = "Name every object in a finding, and not only the first 50."
	}()
	crdPaths, choice := bindCRDs(cmd), bindCluster(cmd)
	return withSession(cmd, false, func(s *session, args []string) error {
		if len(args) > 0 {
			return errors.New("preflight takes no arguments; name CRD files with --crds")
		}
		connection, err := cluster.Open(*choice)
		if err != nil {
			return err
		}
		kinds, err := s.acceptKinds(s.loadKinds(*crdPaths, nil))
		if err != nil {
			return err
		}
		isFile := func(path string) bool { return !disk.IsFolder(config.Absolute(s.Dir, path)) }
		run := cluster.Preflight{
			Cluster: connection, Kinds: kinds, NamesAll: s.Config.Verbose, Progress: s.progress.detail,
			HasWholeGroups: !slices.ContainsFunc(*crdPaths, isFile) && !cmd.Flags().Changed("target"),
		}
		s.progress.stage("check")
		found, summary, err := run.Run(cmd.Context())
		if err != nil {
			return err
		}
		defer cmd.PrintErrf("%s\n%s\n", connection, summary)
		return s.reportOnCluster(found)
	})
}
