package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/adopt"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

func newInit() *cobra.Command {
	return &cobra.Command{
		Use:   "init",
		Short: "Write a crdsmith.yaml that reproduces the project's generated files",
		Long: "Write a crdsmith.yaml that reproduces the project's generated files, and compare what it gives with them.\n" +
			"What would lose anything is held back, and the exit code is then 1.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			root, err := project.RootWithoutConfig(".")
			if err != nil {
				return err
			}
			progress := startProgress(os.Stderr, isTerminal(), false)
			proposal, err := untilInterrupt(cmd.Context(), func() (*adopt.Proposal, error) {
				return adopt.Propose(cmd.Context(), root, progress.stage)
			})
			progress.stop()
			if err != nil {
				return err
			}
			if err := output.Write(cmd.Context(), proposal.Files); err != nil {
				return err
			}
			if _, err := io.WriteString(cmd.OutOrStdout(), proposal.Report); err != nil {
				return err
			}
			if !proposal.IsComplete {
				return errFindings
			}
			return nil
		},
	}
}
