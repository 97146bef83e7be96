package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/emit/manifest"
)

// release is set by make dist.
var release string

// version names what is linked in: as a tool of the user's module, crdsmith may
// be built with a newer controller-tools than its own go.mod asks for.
func version() string {
	own, tools := release, manifest.ControllerTools
	if info, ok := debug.ReadBuildInfo(); ok {
		own = cmp.Or(own, info.Main.Version)
		for _, dependency := range info.Deps {
			if dependency.Path == "sigs.k8s.io/controller-tools" {
				tools = dependency.Version
			}
		}
	}
	return fmt.Sprintf("%s (controller-tools %s, %s)", cmp.Or(own, "(devel)"), tools, runtime.Version())
}

func newVersion() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the versions of crdsmith and of the controller-tools in it",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "crdsmith", version())
			return err
		},
	}
}
