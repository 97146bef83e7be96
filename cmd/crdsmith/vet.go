package main

import (
	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

func newVet() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "vet [--fix] [flags] [packages]",
		Short: "Check the code against its roles and webhooks, and find writes that the server would drop",
		Long: "Report calls that the role does not allow, grants that no call uses, and writes whose status or spec the server would drop.\n" +
			"The packages must compile, so generate first.",
	}
	fix := cmd.Flags().Bool("fix", false, "Add the RBAC markers that are missing. No grant is ever removed.")
	return withSession(cmd, false, func(s *session, args []string) error {
		request, err := s.request()
		if err != nil {
			return err
		}
		ctx := s.cmd.Context()
		result, err := untilInterrupt(ctx, func() (*vet.Result, error) { return project.Vet(ctx, request, s.Dir, args) })
		if err != nil {
			return s.fail(err)
		}
		if s.Config.Verbose {
			defer cmd.PrintErrf("calls: %d of %d resolved\n", result.Calls-result.Unresolved, result.Calls)
		}
		if *fix {
			return s.addMarkers(result)
		}
		return s.report(result.Findings)
	})
}

func (s *session) addMarkers(result *vet.Result) error {
	changes, added, rest, err := result.Fixes()
	if err == nil {
		err = output.Write(s.cmd.Context(), changes)
	}
	if err != nil {
		return err
	}
	s.progress.pause()
	for _, addition := range added {
		s.cmd.PrintErrf("%s: added %s\n", diag.Relative(s.Dir, addition.Pos.Filename), diag.OneLine(addition.Marker))
	}
	if len(added) > 0 {
		s.cmd.PrintErrln("Run crdsmith generate to put these into the role.")
	}
	return s.report(rest)
}
