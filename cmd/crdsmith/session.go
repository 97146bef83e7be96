package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/pipeline"
)

// session is one command's settings and its way of reporting.
type session struct {
	cmd *cobra.Command
	// dir is the working folder.
	dir     string
	request pipeline.Request
	// outsideModule says why request has no module.
	outsideModule error
	progress      *progress
}

// withSession gives a command the flags of the settings, and a session in which
// its arguments are packages if takesPackages is set.
func withSession(cmd *cobra.Command, takesPackages bool, run func(s *session, args []string) error) *cobra.Command {
	flags := config.BindFlags(cmd.Flags())
	for flag, values := range map[string][]string{"only": config.Generators, "format": diag.Formats} {
		// It fails only for a flag that does not exist.
		_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, problems, err := newSession(cmd)
		if err != nil {
			return err
		}
		packages := args
		if !takesPackages {
			packages = nil
		}
		flags.ApplyTo(&s.request.Config, packages, s.dir)
		if len(problems) > 0 {
			return s.report(problems)
		}
		if err := s.request.Config.Check(); err != nil {
			return fmt.Errorf("--%w", err)
		}
		s.progress = startProgress(os.Stderr, isTerminal(), s.request.Config.Verbose)
		s.request.Stage = s.progress.stage
		defer s.progress.stop()
		return run(s, args)
	}
	return cmd
}

func newSession(cmd *cobra.Command) (*session, []diag.Diagnostic, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, nil, err
	}
	s := &session{cmd: cmd, dir: dir}
	if s.request.Module, s.outsideModule = load.FindModule(dir); s.outsideModule != nil {
		s.request.Module.Dir = dir
	}
	var problems []diag.Diagnostic
	s.request.Config, problems, err = config.Load(s.request.Module.Dir)
	return s, problems, err
}

func isTerminal() bool { return term.IsTerminal(int(os.Stderr.Fd())) }

func (s *session) run() (*pipeline.Result, error) {
	if s.outsideModule != nil {
		return nil, s.outsideModule
	}
	return pipeline.Run(s.cmd.Context(), s.request)
}

// report prints findings, and returns errFindings if any fails the run. Text is
// for people and goes to stderr; the other formats are the command's output.
func (s *session) report(found []diag.Diagnostic) error {
	s.progress.pause()
	printer := diag.Printer{Format: s.request.Config.Format, Base: s.dir, ShowSource: isTerminal()}
	out := s.cmd.OutOrStdout()
	switch workspace := os.Getenv("GITHUB_WORKSPACE"); {
	case printer.Format == "text":
		out = s.cmd.ErrOrStderr()
	case workspace != "" && printer.Format != "json" && load.Within(workspace, s.dir):
		printer.Base = workspace // annotations name files from the repository's root
	}
	if err := printer.Print(out, found); err != nil {
		return err
	}
	if diag.HasErrors(found) {
		return errFindings
	}
	return nil
}
