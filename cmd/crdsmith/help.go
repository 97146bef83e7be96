package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/run/project"
)

// Every command takes the flag of every setting, so that a script can give them all the same ones.
// But a command's help lists only those that change what it does.
var (
	// sourceFlags say what is read, and how findings are printed.
	sourceFlags = []string{"exclude", "tags", "existing-crds", "strict", "format", "verbose"}
	// schemaFlags decide which objects a CRD takes.
	schemaFlags = []string{"allow-dangerous-types", "embedded-object-meta", "go-bounds", "feature-gates"}

	diffFlags      = slices.Concat(sourceFlags, schemaFlags, []string{"crd-dir", "crd-file"})
	objectFlags    = slices.Concat(sourceFlags, schemaFlags, []string{"lenient", "min-kubernetes"})
	preflightFlags = slices.Concat(sourceFlags, schemaFlags)
	migrateFlags   = []string{"strict", "format"}
	importFlags    = []string{"strict", "format", "header-file", "verbose"}
	vetFlags       = slices.Concat(sourceFlags, []string{"lenient", "role-name"})
	lintFlags      = slices.Concat(objectFlags, []string{
		"only", "also", "pedantic", "no-cache", "builders", "client-go", "max-desc-len", "drop-imported-descriptions",
	})
)

// listingOnly hides the flags of all other settings from a command's help.
func listingOnly(keys []string, cmd *cobra.Command) *cobra.Command {
	for _, setting := range project.Catalog.Settings() {
		if setting.IsFlag && !slices.Contains(keys, setting.Key) {
			cmd.Flags().Lookup(setting.Key).Hidden = true
		}
	}
	return cmd
}
