package main

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/verify"
	"github.com/crdsmith/crdsmith/internal/files/output"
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
		changes, err := verify.Changes(result.Changes, result.Upkeep)
		if err != nil {
			return err
		}
		s.progress.pause()
		// A diff would break the other formats.
		if s.Config.Format == "text" {
			if err := s.printDiff(changes); err != nil {
				return err
			}
		}
		return s.report(diag.Sorted(slices.Concat(result.Diagnostics, verify.Check(changes))))
	})
}

func (s *session) printDiff(changes []output.Change) error {
	for _, change := range changes {
		if _, err := io.WriteString(s.cmd.OutOrStdout(), change.Diff(diag.Relative(s.Dir, change.Path))); err != nil {
			return err
		}
	}
	return nil
}
