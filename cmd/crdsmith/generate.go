package main

import "github.com/spf13/cobra"

func newGenerate() *cobra.Command {
	return withSession(&cobra.Command{
		Use:   "generate [flags] [packages]",
		Short: "Write CRDs, deepcopy code, RBAC, webhook configurations and clients",
		Long: "Write CRDs, deepcopy code, RBAC, webhook configurations and clients, and remove the stale ones.\n" +
			"Packages default to the whole module. A run with an error writes nothing.",
	}, true, func(s *session, _ []string) error {
		result, err := s.run()
		if err != nil {
			return err
		}
		if err := s.report(result.Diagnostics); err != nil {
			return err
		}
		return s.write(result.Upkeep, result.Changes)
	})
}
