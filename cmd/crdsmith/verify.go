package main

import (
	"go/token"
	"io"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/output"
)

func newVerify() *cobra.Command {
	return withSession(&cobra.Command{
		Use:   "verify [flags] [packages]",
		Short: "Print a diff of the generated files that are missing, changed or stale",
	}, true, func(s *session, _ []string) error {
		result, err := s.run()
		if err != nil {
			return err
		}
		changes, err := output.Plan(result.Files, result.Stale)
		if err != nil {
			return err
		}
		s.progress.pause()
		found := result.Diagnostics
		for _, change := range changes {
			found = append(found, diag.New(diag.Drift, token.Position{Filename: change.Path}, "the generated file is %s; run crdsmith generate", change.Verb()))
			if s.request.Config.Format != "text" {
				continue // a diff would break the format
			}
			if _, err := io.WriteString(s.cmd.OutOrStdout(), change.Diff(diag.Relative(s.dir, change.Path))); err != nil {
				return err
			}
		}
		return s.report(diag.Sorted(found))
	})
}
