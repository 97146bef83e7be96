// Command crdsmith generates CRDs, deepcopy code, RBAC and typed clients from
// annotated Go types.
//
// Each subcommand has a file, which defines its flags and prints its result. session.go has what they
// share: it opens the project, shows progress and prints findings. The work itself is in the packages
// under internal/run.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	_ "github.com/crdsmith/crdsmith/cmd/crdsmith/internal/gcpercent"
)

// errFindings ends a run whose problems have been printed.
var errFindings = errors.New("the input has problems")

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), interrupts...)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	root := newRoot()
	if isControllerGenSyntax(root, args) {
		root = newControllerGen()
	}
	root.SetArgs(withLongRunFlag(args))
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return 0
	case errors.Is(err, errFindings):
		return 1
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "crdsmith: interrupted; nothing was written")
	default:
		fmt.Fprintln(os.Stderr, "crdsmith:", err)
	}
	return 2
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "crdsmith",
		Short: "Generate CRDs, deepcopy code, RBAC and typed clients from annotated Go types",
		Example: `  crdsmith generate
  crdsmith verify --strict
  crdsmith crd object rbac:roleName=manager-role paths=./...    (controller-gen's syntax)`,
		Version: version(),
	}
	root.AddCommand(
		newGenerate(), newVerify(),
		listingOnly(lintFlags, newLint()), listingOnly(diffFlags, newDiff()), listingOnly(vetFlags, newVet()),
		listingOnly(objectFlags, newValidate()), listingOnly(objectFlags, newTest()),
		listingOnly(preflightFlags, newPreflight()), listingOnly(migrateFlags, newMigrate()),
		listingOnly(importFlags, newImport()), newMarkers(), newRules(), newInit(), newVersion(),
	)
	return root
}
