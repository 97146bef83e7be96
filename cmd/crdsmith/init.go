package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/adopt"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/project"
)

const configPreamble = `# Settings for crdsmith. Every flag of crdsmith generate is also a key here.
`

func newInit() *cobra.Command {
	return &cobra.Command{
		Use:   "init",
		Short: "Write a crdsmith.yaml that reproduces the module's generated files",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			dir, err := os.Getwd()
			if err != nil {
				return err
			}
			module, err := load.FindModule(dir)
			if err != nil {
				return err
			}
			path := filepath.Join(module.Dir, config.FileName)
			if _, err := os.Lstat(path); err == nil {
				return fmt.Errorf("%s exists already; edit it, or delete it to start again", path)
			}
			found, err := adopt.Detect(module, project.Catalog)
			if err != nil {
				return err
			}
			settings, err := project.Catalog.Marshal(found.Values)
			if err != nil {
				return err
			}
			file := output.Change{Path: path, New: append([]byte(configPreamble), settings...)}
			if err := output.Write(cmd.Context(), []output.Change{file}); err != nil {
				return err
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), initReport(found))
			return err
		},
	}
}

func initReport(found adopt.Project) string {
	report := "Found no generated files, so " + config.FileName + " keeps the defaults.\n"
	if len(found.Layouts) > 0 {
		report = fmt.Sprintf("Wrote %s for a %s layout. crdsmith verify shows what would change.\n",
			config.FileName, strings.Join(found.Layouts, " and "))
	}
	if found.LeavesOutClients {
		report += "To get typed clients too, remove its only: key.\n"
	}
	return report + "Put this line in any Go file of the module:\n\n//go:generate crdsmith generate\n"
}
