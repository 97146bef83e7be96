package main

import (
	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/project"
	"github.com/crdsmith/crdsmith/internal/served"
)

func bindCRDs(cmd *cobra.Command) *[]string {
	return cmd.Flags().StringArray("crds", nil, "File or folder with the CRDs to go by, in place of the Go types. May be repeated.")
}

// kinds returns errFindings after printing why there are none.
func (s *session) kinds(crdPaths []string) (*served.Set, error) {
	if len(crdPaths) > 0 {
		set, err := s.KindsInFiles(crdPaths)
		return set, s.fail(err)
	}
	request, err := s.request()
	if err != nil {
		return nil, err
	}
	set, refusals, err := project.Kinds(s.cmd.Context(), request)
	if len(refusals) > 0 {
		return nil, s.report(refusals)
	}
	return set, s.fail(err)
}

// untilInterrupt returns at an interrupt, without waiting for work that cannot be stopped:
// the server's validation, or a read from a pipe.
func (s *session) untilInterrupt(work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-s.cmd.Context().Done():
		return s.cmd.Context().Err()
	}
}
