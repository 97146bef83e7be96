package main

import (
	"errors"
	"maps"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/adopt/controllergen"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

func isControllerGenSyntax(root *cobra.Command, args []string) bool {
	subcommands := []string{"help", "completion", cobra.ShellCompRequestCmd, cobra.ShellCompNoDescRequestCmd}
	for _, cmd := range root.Commands() {
		subcommands = append(subcommands, cmd.Name())
	}
	return len(args) > 0 && !slices.Contains(subcommands, args[0]) && slices.ContainsFunc(args, controllergen.IsOption)
}

func newControllerGen() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "crdsmith GENERATOR... paths=PATTERN [output:RULE...]",
		Short: "Take controller-gen's options and write the same files",
		Long: `Take controller-gen's options and write the same files.

Generators: crd, object, rbac:roleName=NAME, webhook, applyconfiguration, schemapatch:manifests=DIR
Output rules: output[:GENERATOR]:dir=DIR, :artifacts:config=DIR[,code=DIR], :stdout, :none

crdsmith's own checks only warn, and nothing is removed.`,
		Version:           version(),
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	tags := cmd.Flags().StringSlice("load-build-tags", []string{load.IgnoreTag}, "Build tags to load packages with.")
	listMarkers := cmd.Flags().CountP("which-markers", "w", "List the markers.")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *listMarkers > 0 {
			return newMarkers().RunE(cmd, nil)
		}
		invocation, err := controllergen.Parse(args)
		if err != nil {
			return err
		}
		s, err := newSession(cmd, project.Invocation{})
		if err != nil {
			return err
		}
		return s.runControllerGen(invocation, *tags)
	}
	return cmd
}

func (s *session) runControllerGen(invocation *controllergen.Invocation, tags []string) error {
	files, err := s.runOwnGenerators(invocation, tags)
	if err != nil {
		return err
	}
	delegated, err := s.runDelegated(invocation, tags)
	if errors.Is(err, controllergen.ErrDelegated) {
		return errFindings
	} else if err != nil {
		return err
	}
	if err := s.reportByPolicy(delegated.Warnings); err != nil {
		return err
	}
	files, err = invocation.Route(append(files, delegated.Patched...), s.Dir, s.cmd.OutOrStdout())
	if err != nil {
		return err
	}
	changes, err := output.Plan(append(files, delegated.Configurations...), nil)
	if err != nil {
		return err
	}
	return output.Write(s.cmd.Context(), changes)
}

func (s *session) runDelegated(invocation *controllergen.Invocation, tags []string) (controllergen.Delegated, error) {
	if !invocation.Delegates() {
		return controllergen.Delegated{}, nil
	}
	scratch, err := os.MkdirTemp("", "crdsmith")
	if err != nil {
		return controllergen.Delegated{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	ctx := s.cmd.Context()
	return untilInterrupt(ctx, func() (controllergen.Delegated, error) {
		return invocation.Delegate(ctx, s.Dir, scratch, tags, s.cmd.ErrOrStderr())
	})
}

func (s *session) runOwnGenerators(invocation *controllergen.Invocation, tags []string) ([]output.File, error) {
	// The output rules move the manifests afterwards.
	settings := controllergen.Settings{CRDDir: ".", RBACDir: ".", WebhookDir: ".", Packages: invocation.Paths}
	if len(settings.Packages) == 0 {
		settings.Packages = []string{"."}
	}
	years, err := invocation.Configure(&settings)
	if err != nil {
		return nil, err
	}
	// Only the rules' severities come from crdsmith.yaml. All other settings come from the command line.
	given := config.ValuesOf(settings)
	// The schemas have controller-gen's defaults, and not crdsmith's.
	maps.Copy(given, config.Values{"embedded-object-meta": settings.EmbeddedObjectMeta, "go-bounds": false})
	maps.Copy(given, config.Values{"rules": s.Config.Rules, "lenient": true, "tags": tags})
	s.Config, err = project.Catalog.Defaults().With(given, s.Dir)
	if err != nil || len(settings.Only) == 0 {
		return nil, err
	}

	// The working folder need not be in a module, since the paths may lead into modules.
	request, err := project.NewRequest(s.Module(), s.Config, s.Dir, project.Invocation{})
	if err != nil {
		return nil, err
	}
	request.Conventions, request.Years = controllergen.Conventions, years
	result, err := runPipeline(s.cmd.Context(), request)
	if err != nil {
		return nil, err
	}
	return result.Files, s.report(controllergen.Reword(result.Diagnostics))
}
