package main

import (
	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/vet"
)

func newVet() *cobra.Command {
	return withSession(&cobra.Command{
		Use:   "vet [flags] [packages]",
		Short: "Report client calls whose status or spec the server would drop",
		Long:  "Report client calls whose status or spec the server would drop or refuse.\nThe packages must compile, so generate first.",
	}, false, func(s *session, args []string) error {
		if s.outsideModule != nil {
			return s.outsideModule
		}
		found, err := vet.Run(s.cmd.Context(), s.request, s.dir, args)
		if err != nil {
			return err
		}
		return s.report(found)
	})
}
