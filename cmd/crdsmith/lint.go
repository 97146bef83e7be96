package main

import (
	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/output"
)

func newLint() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lint [--fix] [flags] [packages]",
		Short: "Report markers without effect and CRDs that the server would refuse",
	}
	fix := cmd.Flags().Bool("fix", false, "Correct the markers for which there is only one right spelling.")
	return withSession(cmd, true, func(s *session, _ []string) error {
		s.onlyChecks = true
		result, err := s.run()
		if err != nil {
			return err
		}
		if !*fix {
			return s.report(result.Diagnostics)
		}
		changes, fixed, err := lint.Fixes(result.Diagnostics)
		if err == nil {
			err = output.Write(s.cmd.Context(), changes)
		}
		if err != nil {
			return err
		}
		s.progress.pause()
		for _, d := range fixed {
			s.cmd.PrintErrf("%s:%d: fixed: %s\n", diag.Relative(s.Dir, d.Pos.Filename), d.Pos.Line, d.Fix.New)
		}
		// A marker that now takes effect may have findings of its own.
		if result, err = s.run(); err != nil {
			return err
		}
		return s.report(result.Diagnostics)
	})
}
