package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/controllergen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/pipeline"
)

func isControllerGenSyntax(root *cobra.Command, args []string) bool {
	isSubcommand := func(name string) bool {
		return name == "help" || name == "completion" || name == cobra.ShellCompRequestCmd || name == cobra.ShellCompNoDescRequestCmd ||
			slices.ContainsFunc(root.Commands(), func(cmd *cobra.Command) bool { return cmd.Name() == name })
	}
	return len(args) > 0 && !isSubcommand(args[0]) && slices.ContainsFunc(args, controllergen.IsOption)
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
		s, problems, err := newSession(cmd)
		if err != nil {
			return err
		}
		if len(problems) > 0 {
			return s.report(problems)
		}
		return s.runControllerGen(invocation, *tags)
	}
	return cmd
}

func (s *session) runControllerGen(invocation *controllergen.Invocation, tags []string) error {
	// Of crdsmith.yaml only the severities count: the command line says the rest.
	given := config.Default()
	given.Rules, given.Lenient, given.Tags = s.request.Config.Rules, true, tags
	given.CRDDir, given.RBACDir, given.WebhookDir = ".", ".", "."
	if given.Packages = invocation.Paths; len(given.Packages) == 0 {
		given.Packages = []string{"."}
	}
	years, err := invocation.Configure(&given)
	if err != nil {
		return err
	}
	s.request.Config = config.Config{}
	s.request.Config.Override(given, given.NonZeroKeys(), s.dir)
	s.request.AsControllerGen, s.request.Years = true, years

	var files []output.File
	if len(given.Only) > 0 {
		result, err := pipeline.Run(s.cmd.Context(), s.request)
		if err != nil {
			return err
		}
		if err := s.report(result.Diagnostics); err != nil {
			return err
		}
		files = result.Files
	}
	patched, warnings, err := invocation.Delegate(s.cmd.Context(), s.dir, tags, s.cmd.ErrOrStderr())
	if errors.Is(err, controllergen.ErrDelegated) {
		return errFindings
	}
	if err == nil {
		err = s.report(s.request.Config.Policy().Apply(warnings, nil))
	}
	if err == nil {
		files, err = invocation.Route(append(files, patched...), s.dir, s.cmd.OutOrStdout())
	}
	if err != nil {
		return err
	}
	return s.write(files, nil)
}
