package main

import (
	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/cluster"
)

func bindCluster(cmd *cobra.Command) *cluster.Choice {
	choice := &cluster.Choice{}
	cmd.Flags().StringVar(&choice.Kubeconfig, "kubeconfig", "", "Kubeconfig file. The default is kubectl's.")
	cmd.Flags().StringVar(&choice.Context, "context", "", "Context of the kubeconfig. The default is its current one.")
	return choice
}

// reportOnCluster prints the findings about a cluster. It heeds --strict, but not strict in crdsmith.yaml, which is
// about the project's own files.
func (s *session) reportOnCluster(found []diag.Diagnostic) error {
	policy := s.Config.Policy()
	policy.Strict = policy.Strict && s.cmd.Flags().Changed("strict")
	return s.report(policy.Apply(found, nil))
}
