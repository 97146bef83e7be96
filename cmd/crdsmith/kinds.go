package main

import (
	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/server/installed"
)

func bindCRDs(cmd *cobra.Command) *[]string {
	return cmd.Flags().StringArray("crds", nil, "File or folder with the CRDs to go by, in place of the Go types. May be repeated.")
}

// loadedKinds has either a set, or the errors in the types.
type loadedKinds struct {
	set      *installed.Set
	refusals []diag.Diagnostic
}

// loadKinds reads the CRDs in crdPaths, or builds them from the Go types if there are no paths. It passes needs on to
// project.Kinds. It prints nothing; acceptKinds does that.
func (s *session) loadKinds(crdPaths []string, needs func(pipeline.Brief) bool) (loadedKinds, error) {
	return untilInterrupt(s.cmd.Context(), func() (kinds loadedKinds, err error) {
		if len(crdPaths) > 0 {
			kinds.set, err = s.KindsInFiles(crdPaths)
			return kinds, err
		}
		request, err := s.request()
		if err == nil {
			kinds.set, kinds.refusals, err = project.Kinds(s.cmd.Context(), request, needs)
		}
		return kinds, err
	})
}

// acceptKinds returns the kinds from a call of loadKinds. If findings have kept them from loading, it prints the
// findings and returns errFindings.
func (s *session) acceptKinds(kinds loadedKinds, err error) (*installed.Set, error) {
	if len(kinds.refusals) > 0 {
		return nil, s.report(kinds.refusals)
	}
	return kinds.set, s.fail(err)
}
