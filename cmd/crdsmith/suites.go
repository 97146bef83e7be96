package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/suite"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
)

// testOptions are the flags of test.
type testOptions struct {
	crdPaths             *[]string
	selection, junitPath string
	requiresCoverage     bool
}

func newTest() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [--crds PATH] [PATH...]",
		Short: "Run suites of creates and updates, and list the CEL rules that they leave untested",
		Long:  "Run the suites in files or folders, or every *" + suite.Ending + " of the project, without a cluster.",
	}
	options := testOptions{crdPaths: bindCRDs(cmd)}
	cmd.Flags().StringVar(&options.selection, "run", "", "Run only the cases whose SUITE/CASE matches this regular expression.")
	cmd.Flags().StringVar(&options.junitPath, "junit", "", "File to write a JUnit report to.")
	cmd.Flags().BoolVar(&options.requiresCoverage, "require-coverage", false, "Fail if a CEL rule is untested.")
	return withSession(cmd, false, func(s *session, paths []string) error { return s.test(paths, options) })
}

// withLongRunFlag lets test take -run, as go test does.
func withLongRunFlag(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if args[0] == "test" && (arg == "-run" || strings.HasPrefix(arg, "-run=")) {
			args[i] = "-" + arg
		}
	}
	return args
}

func (s *session) test(paths []string, options testOptions) error {
	run := suite.Run{CoversAll: len(paths) == 0, HasSomeKinds: s.cmd.Flags().Changed("target")}
	var err error
	if run.Selection, err = options.compileSelection(); err != nil {
		return err
	}
	ctx := s.cmd.Context()
	// The suites are read while the packages are listed.
	readSuites := sync.OnceValues(func() (*suite.Files, error) { return s.readSuites(paths) })
	go func() { _, _ = readSuites() }()
	plan := run
	kinds, kindsErr := s.loadKinds(*options.crdPaths, func(crd pipeline.Brief) bool {
		files, err := readSuites()
		return err == nil && plan.Needs(files, crd.Name, crd.HasRules)
	})
	if run.Files, err = untilInterrupt(ctx, readSuites); err != nil {
		return s.fail(err)
	}
	if run.Kinds, err = s.acceptKinds(kinds, kindsErr); err != nil {
		return err
	}
	result, err := untilInterrupt(ctx, func() (*suite.Result, error) { return run.Do(ctx) })
	if err != nil {
		return err
	}
	if len(result.Outcomes)+len(result.Problems) == 0 {
		return errors.New("no case is selected; widen --run or --target")
	}

	found := s.Config.Policy().Apply(result.Findings(), run.Kinds.Silences)
	for i := range found {
		if options.requiresCoverage && found[i].Rule == suite.UntestedRule {
			found[i].Severity = diag.Error
		}
	}
	defer s.cmd.PrintErrln(result.Summary())
	reportErr := s.report(found)
	if options.junitPath != "" {
		if err := s.writeJUnit(config.Absolute(s.Dir, options.junitPath), result, found); err != nil {
			return err
		}
	}
	return reportErr
}

func (o testOptions) compileSelection() (*regexp.Regexp, error) {
	if o.selection == "" {
		return nil, nil
	}
	if o.requiresCoverage {
		return nil, errors.New("some of the cases say nothing of coverage; leave out --run or --require-coverage")
	}
	selection, err := regexp.Compile(o.selection)
	if err != nil {
		return nil, fmt.Errorf("--run: %w", err)
	}
	return selection, nil
}

func (s *session) readSuites(paths []string) (*suite.Files, error) {
	files := &suite.Files{}
	for _, path := range paths {
		if err := files.ReadPath(config.Absolute(s.Dir, path)); err != nil {
			return nil, err
		}
	}
	if len(paths) == 0 {
		if err := files.ReadProject(s.Root(), s.Members()); err != nil {
			return nil, err
		}
	}
	if files.IsEmpty() {
		return nil, fmt.Errorf("there is no suite; write one in a file that ends in %s", suite.Ending)
	}
	return files, nil
}

// writeJUnit refuses to overwrite a file that does not end in .xml. In "crdsmith test --junit a.testsuite.yaml", the
// suite was meant as an argument.
func (s *session) writeJUnit(path string, result *suite.Result, found []diag.Diagnostic) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && filepath.Ext(path) != ".xml" {
		return fmt.Errorf("%s is there already, and is no .xml file; give --junit another name", diag.Relative(s.Dir, path))
	}
	report, err := result.JUnit(s.Dir, found)
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, report, 0o666))
}
