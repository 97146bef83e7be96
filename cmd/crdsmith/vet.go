package main

import (
	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

func newVet() *cobra.Command {
	return withSession(&cobra.Command{
		Use:   "vet [flags] [packages]",
		Short: "Report client calls whose status or spec the server would drop",
		Long:  "Report client calls whose status or spec the server would drop or refuse.\nThe packages must compile, so generate first.",
	}, false, func(s *session, args []string) error {
		request, err := s.request()
		if err != nil {
			return err
		}
		ctx := s.cmd.Context()
		found, err := untilInterrupt(ctx, func() ([]diag.Diagnostic, error) { return project.Vet(ctx, request, s.Dir, args) })
		if err != nil {
			return s.fail(err)
		}
		return s.report(found)
	})
}
