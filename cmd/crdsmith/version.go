package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// release is set by make dist.
var release string

// version names the releases of crdsmith, controller-tools and Go in this binary. A module that has crdsmith as a tool
// chooses them in its own go.mod.
func version() string {
	own := release
	if info, ok := debug.ReadBuildInfo(); ok {
		own = cmp.Or(own, info.Main.Version)
	}
	return fmt.Sprintf("%s (controller-tools %s, %s)", cmp.Or(own, "(devel)"), ctools.Linked(), runtime.Version())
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
