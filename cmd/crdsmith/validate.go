package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/check/validate"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
)

const standardInput = "-"

// orPipedInput returns standardInput if the command names no path, unless standard input is a terminal.
func orPipedInput(paths []string) []string {
	if len(paths) == 0 && !term.IsTerminal(int(os.Stdin.Fd())) {
		return []string{standardInput}
	}
	return paths
}

func newValidate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate [--old FILE] [--crds PATH] PATH...",
		Short: "Check objects as the API server would",
		Long:  "Check the objects in files, folders or standard input (-) against today's types, without a cluster.",
	}
	crdPaths := bindCRDs(cmd)
	oldPaths := cmd.Flags().StringArray("old", nil, "File or folder with stored objects, which those of the same name then update.")
	printsStored := cmd.Flags().Bool("print", false, "Print each accepted object as it would be stored.")
	return withSession(cmd, false, func(s *session, paths []string) error {
		paths = orPipedInput(paths)
		switch {
		case len(paths) == 0:
			return errors.New("validate takes files, folders, or - for standard input")
		case *printsStored && s.Config.Format != "text":
			return errors.New("--print and --format both write to standard output; leave out one")
		case slices.Contains(paths, standardInput) && slices.Contains(*oldPaths, standardInput):
			return errors.New("standard input cannot hold both the old and the new objects; name a file for one")
		}
		result, err := untilInterrupt(cmd.Context(), func() (*validate.Result, error) {
			return s.validate(paths, *oldPaths, *crdPaths)
		})
		if err != nil {
			return err
		}
		if *printsStored {
			if err := s.printObjects(result.Stored); err != nil {
				return err
			}
		}
		defer cmd.PrintErrln(result.Summary())
		return s.reportByPolicy(result.Findings)
	})
}

// validate reads the objects before it loads the Go types, which is slow, so that unreadable input is reported at
// once.
func (s *session) validate(paths, oldPaths, crdPaths []string) (*validate.Result, error) {
	run := validate.Run{Dir: s.Dir}
	var err error
	if run.Input, err = s.readObjects(paths); err != nil {
		return nil, s.fail(err)
	}
	if len(oldPaths) > 0 {
		if run.Old, err = s.readObjects(oldPaths); err != nil {
			return nil, s.fail(err)
		}
	}
	groups := run.Groups()
	hasObjects := func(crd pipeline.Brief) bool { return groups.Has(crd.Group) }
	if run.Kinds, err = s.acceptKinds(s.loadKinds(crdPaths, hasObjects)); err != nil {
		return nil, err
	}
	return run.Do(s.cmd.Context())
}

func (s *session) readObjects(paths []string) (*validate.Input, error) {
	input := &validate.Input{}
	for _, path := range paths {
		var err error
		if path == standardInput {
			err = input.ReadPipe(s.cmd.InOrStdin())
		} else {
			err = input.ReadPath(config.Absolute(s.Dir, path))
		}
		if err != nil {
			return nil, err
		}
	}
	return input, nil
}

func (s *session) printObjects(objects []*unstructured.Unstructured) error {
	s.progress.pause()
	for _, obj := range objects {
		text, err := yaml.Marshal(obj.Object)
		if err == nil {
			_, err = fmt.Fprintf(s.cmd.OutOrStdout(), "---\n%s", text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
