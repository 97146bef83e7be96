package main

import (
	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/output"
)

func newGenerate() *cobra.Command {
	return withSession(&cobra.Command{
		Use:   "generate [flags] [packages]",
		Short: "Write CRDs, deepcopy code, RBAC, webhook configurations and clients",
		Long:  "Write CRDs, deepcopy code, RBAC, webhook configurations and clients, and remove the stale ones.\nPackages default to the whole module. A run with an error writes nothing.",
	}, true, func(s *session, _ []string) error {
		result, err := s.run()
		if err != nil {
			return err
		}
		if err := s.report(result.Diagnostics); err != nil {
			return err
		}
		return s.write(result.Files, result.Stale)
	})
}

func (s *session) write(files []output.File, stale []string) error {
	s.progress.stage("write")
	changes, err := output.Plan(files, stale)
	if err != nil {
		return err
	}
	return output.Write(s.cmd.Context(), changes)
}
