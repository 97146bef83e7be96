package main

import (
	"bufio"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/cluster"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/server/installed"
)

func newMigrate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "migrate [--dry-run] [--yes] [--drop-saved] CRD...",
		Short: "Move a cluster's objects to the stored version, so that old versions can go",
		Long: "Write every object of each CRD in its stored version, move managedFields to that version, and then trim storedVersions.\n" +
			"It changes no spec, status or generation. It can be interrupted and run again.",
		Example: "  crdsmith migrate --context staging widgets.example.com",
	}
	var run cluster.Migration
	choice := bindCluster(cmd)
	cmd.Flags().BoolVar(&run.DryRun, "dry-run", false, "Let the server try each write, and change nothing.")
	cmd.Flags().BoolVar(&run.DropSaved, "drop-saved", false, "Remove the values that only a retired version holds.")
	isConfirmed := cmd.Flags().Bool("yes", false, "Do not ask before writing.")
	return withSession(cmd, false, func(s *session, names []string) (err error) {
		if len(names) == 0 {
			return errors.New("migrate takes the names of CRDs, such as widgets.example.com")
		}
		if run.Cluster, err = cluster.Open(*choice); err != nil {
			return err
		}
		if err := s.announce(run, names); err != nil {
			return err
		}
		if run.Kinds, err = s.kindsIfAny(); err != nil {
			return err
		}
		if !*isConfirmed && !run.DryRun {
			if err := s.confirm(); err != nil {
				return err
			}
		}
		run.Progress = s.progress.detail
		return s.migrate(run, names)
	})
}

// announce prints where the migration will write. It reads every CRD first, so that one wrong name stops the command
// before anything is written.
func (s *session) announce(run cluster.Migration, names []string) error {
	lines := []string{run.String()}
	for _, name := range names {
		line, err := run.Plan(s.cmd.Context(), name)
		if err != nil {
			return err
		}
		lines = append(lines, line)
	}
	s.cmd.PrintErrln(strings.Join(lines, "\n"))
	return nil
}

// kindsIfAny returns the project's kinds, or nil. A migration can do without them.
func (s *session) kindsIfAny() (*installed.Set, error) {
	if _, outsideModule := s.Request(); outsideModule != nil {
		return nil, nil //nolint:nilerr // there are no types to ask
	}
	kinds, err := s.loadKinds(nil, nil)
	s.progress.pause()
	if errors.Is(err, context.Canceled) {
		return nil, err
	}
	if kinds.set == nil && !errors.Is(err, project.ErrNoKinds) {
		s.cmd.PrintErrln("The Go types here do not load, so only the server is asked about renamed fields. crdsmith lint says why.")
	}
	return kinds.set, nil
}

func (s *session) confirm() error {
	s.cmd.PrintErr("Write to all objects of these CRDs? [y/N] ")
	answer, err := untilInterrupt(s.cmd.Context(), func() (string, error) {
		return bufio.NewReader(s.cmd.InOrStdin()).ReadString('\n')
	})
	if !isTerminal() || err != nil {
		s.cmd.PrintErrln()
	}
	if !slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer))) {
		return errors.New("nothing was written; answer y, or pass --yes")
	}
	return nil
}

func (s *session) migrate(run cluster.Migration, names []string) error {
	var all []diag.Diagnostic
	var summaries []string
	var failure error
	s.progress.stage("migrate")
	for _, name := range names {
		found, summary, err := run.Run(s.cmd.Context(), name)
		all = append(all, found...)
		if failure = err; err != nil {
			break
		}
		summaries = append(summaries, summary)
	}
	verdict := s.reportOnCluster(all)
	for _, summary := range summaries {
		s.cmd.PrintErrln(summary)
	}
	switch {
	case errors.Is(failure, context.Canceled):
		return errors.New("interrupted; every object is whole, so run the command again to finish")
	case failure != nil:
		return failure
	}
	return verdict
}
