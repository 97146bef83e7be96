package main

import (
	"github.com/spf13/cobra"
)

func newLint() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lint [--fix] [flags] [packages]",
		Short: "Report markers without effect and CRDs that the server would refuse",
	}
	fix := cmd.Flags().Bool("fix", false, "Correct the markers for which there is only one right spelling, unless that brings a new finding.")
	return withSession(cmd, true, func(s *session, _ []string) error {
		s.onlyChecks = true
		result, err := s.run()
		if err != nil {
			return err
		}
		if !*fix {
			return s.report(result.Diagnostics)
		}
		f := fixer{session: s, found: result.Diagnostics}
		if err := f.fixAll(); err != nil {
			return err
		}
		return s.report(f.found)
	})
}
