package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// session is one command's project and its way of reporting.
type session struct {
	*project.Project
	cmd      *cobra.Command
	progress *progress
	// onlyChecks is pipeline.Request.OnlyChecks.
	onlyChecks bool
}

// withSession gives a command the flags of the settings, and has it call run with a new session. With takesPackages,
// the command's arguments replace the setting packages.
func withSession(cmd *cobra.Command, takesPackages bool, run func(s *session, args []string) error) *cobra.Command {
	flags := project.Catalog.BindFlags(cmd.Flags())
	var in project.Invocation
	cmd.Flags().StringVar(&in.ConfigFile, "config", "", "File to read in place of crdsmith.yaml.")
	cmd.Flags().StringSliceVar(&in.Targets, "target", nil, "Targets to run. The default is all.")
	completeChoices(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		in.Given = flags.Given()
		if takesPackages && len(args) > 0 {
			in.Given["packages"] = args
		}
		s, err := newSession(cmd, in)
		if err != nil {
			return err
		}
		if err := s.Config.Check(); err != nil {
			return fmt.Errorf("--%w", err)
		}
		s.progress = startProgress(os.Stderr, isTerminal(), s.Config.Verbose)
		defer s.progress.stop()
		return run(s, args)
	}
	return cmd
}

func completeChoices(cmd *cobra.Command) {
	for _, setting := range project.Catalog.Settings() {
		if choices := project.Catalog.Choices(setting.Key); choices != nil {
			// It fails only for a flag that does not exist.
			complete := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
			_ = cmd.RegisterFlagCompletionFunc(setting.Key, complete)
		}
	}
}

// newSession returns errFindings after printing the mistakes in crdsmith.yaml.
func newSession(cmd *cobra.Command, in project.Invocation) (*session, error) {
	p, err := project.Open(in)
	if err != nil {
		return nil, err
	}
	s := &session{Project: p, cmd: cmd}
	if len(p.Problems) > 0 {
		return nil, s.report(p.Problems)
	}
	return s, nil
}

func isTerminal() bool { return term.IsTerminal(int(os.Stderr.Fd())) }

// request returns the project's request, set up to show the progress of its stages.
func (s *session) request() (pipeline.Request, error) {
	request, err := s.Request()
	request.Stage, request.Progress = s.progress.stage, s.progress.packages
	request.OnlyChecks = s.onlyChecks
	return request, err
}

func (s *session) run() (*pipeline.Result, error) {
	request, err := s.request()
	if err != nil {
		return nil, err
	}
	return runPipeline(s.cmd.Context(), request)
}

func runPipeline(ctx context.Context, request pipeline.Request) (*pipeline.Result, error) {
	return untilInterrupt(ctx, func() (*pipeline.Result, error) { return pipeline.Run(ctx, request) })
}

// write carries out the changes, and prints the name of each file that it removes.
func (s *session) write(upkeep output.Upkeep, changes []output.Change) error {
	s.progress.stage("write")
	removed, err := upkeep.Write(s.cmd.Context(), changes)
	s.progress.pause()
	for _, path := range removed {
		s.cmd.PrintErrln("removed", diag.Relative(s.Dir, path))
	}
	return err
}

// fail prints an error that is a finding, as report does. It returns any other error unchanged.
func (s *session) fail(err error) error {
	if finding, isFinding := errors.AsType[diag.Diagnostic](err); isFinding {
		return s.report([]diag.Diagnostic{finding})
	}
	return err
}

// report prints findings, and returns errFindings if any fails the run. Text is
// for people and goes to stderr; the other formats are the command's output.
func (s *session) report(found []diag.Diagnostic) error {
	s.progress.pause()
	printer := diag.Printer{Format: s.Config.Format, Base: s.Dir, ProjectFile: s.File(), ShowSource: isTerminal()}
	out := s.cmd.OutOrStdout()
	switch workspace, repository := os.Getenv("GITHUB_WORKSPACE"), s.Repository(); {
	case printer.Format == "text":
		out = s.cmd.ErrOrStderr()
	case (printer.Format == "sarif" || printer.Format == "github") && repository != "":
		printer.Base = repository // a workflow may check it out below its workspace
	case workspace != "" && printer.Format != "json" && load.Within(workspace, s.Dir):
		printer.Base = workspace // annotations name files from the repository's root
	case printer.Format == "sarif":
		printer.Base = s.Root()
	}
	if err := printer.Print(out, found); err != nil {
		return err
	}
	if diag.HasErrors(found) {
		return errFindings
	}
	return nil
}

// reportByPolicy is report for findings that do not yet have the severities that the settings ask for.
func (s *session) reportByPolicy(found []diag.Diagnostic) error {
	return s.report(s.Config.Policy().Apply(found, nil))
}
