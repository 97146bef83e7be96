package main

import (
	"github.com/spf13/cobra"
)

func newLint() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lint [--fix | --against REF] [flags] [packages]",
		Short: "Report markers without effect and CRDs that the server would refuse",
	}
	fix := cmd.Flags().Bool("fix", false, "Correct the markers for which there is only one right spelling, unless that brings a new finding.")
	against := cmd.Flags().String("against", "", "Git revision whose findings are left out, so that only new ones count.")
	cmd.MarkFlagsMutuallyExclusive("fix", "against")
	return withSession(cmd, true, func(s *session, _ []string) error {
		s.onlyChecks = true
		result, err := s.run()
		if err != nil {
			return err
		}
		found := result.Diagnostics
		if *against != "" {
			s.progress.stage("lint " + *against)
			if found, err = s.OnlyNewSince(cmd.Context(), *against, found); err != nil {
				return err
			}
		}
		if !*fix || len(result.Fixable) == 0 {
			return s.report(found)
		}
		f := fixer{session: s, found: found}
		if err := f.fixOrSplit(result.Fixable); err != nil {
			return err
		}
		return s.report(f.found)
	})
}
