package main

import (
	"errors"
	"fmt"
	"go/token"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/adopt/importer"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

func newImport() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import --into DIR PATH...",
		Short: "Write Go types for someone else's CRDs",
		Long: "Write Go types for the CRDs in files, folders or standard input (-), in one package for each group and version.\n" +
			"crdsmith generate then makes their clients.",
	}
	into := cmd.Flags().String("into", "", "Folder for the packages, inside a Go module.")
	return withSession(cmd, false, func(s *session, paths []string) error {
		paths = orPipedInput(paths)
		if *into == "" || len(paths) == 0 {
			return errors.New("import takes --into DIR, and files, folders, or - for standard input")
		}
		result, err := untilInterrupt(cmd.Context(), func() (*importer.Result, error) {
			return s.importCRDs(config.Absolute(s.Dir, *into), paths)
		})
		if err != nil {
			return s.fail(err)
		}
		if err := s.reportByPolicy(result.Findings); err != nil {
			return err
		}
		return s.writeImport(result)
	})
}

func (s *session) importCRDs(dir string, paths []string) (*importer.Result, error) {
	request := importer.Request{Dir: dir}
	var err error
	if request.Module, err = importer.ModuleFor(dir); err != nil {
		return nil, err
	}
	if request.Boilerplate, err = pipeline.GoHeader(s.Config); err != nil {
		return nil, err
	}
	s.progress.stage("read")
	if request.CRDs, err = s.readCRDs(paths); err != nil {
		return nil, err
	}
	for _, path := range slices.Sorted(maps.Keys(s.Config.ImportNames)) {
		pos := s.Config.Catalog.ItemPos("import-names", path)
		request.Names = append(request.Names, importer.ChosenName{Path: path, Name: s.Config.ImportNames[path], Pos: pos})
	}
	s.progress.stage("import")
	result, err := importer.Run(s.cmd.Context(), request)
	if err == nil {
		result.Findings = append(result.Findings, s.unlisted(result.Packages)...)
	}
	return result, err
}

func (s *session) readCRDs(paths []string) (crdfile.Set, error) {
	all := crdfile.Set{}
	for _, path := range paths {
		var own crdfile.Set
		var err error
		if path == standardInput {
			own, err = importer.ReadPipe(s.cmd.InOrStdin())
		} else {
			own, err = importer.ReadPath(config.Absolute(s.Dir, path))
		}
		if err == nil && len(own) == 0 {
			err = fmt.Errorf("there is no CRD in %s; name a file or folder that has some", path)
		}
		if err == nil {
			err = all.Merge(own)
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// unlisted warns of the first imported package that no target of the project reads.
func (s *session) unlisted(dirs []string) []diag.Diagnostic {
	request, err := s.Request()
	if err != nil {
		return nil // crdsmith generate says why the project cannot run.
	}
	for _, dir := range dirs {
		importPath, _ := load.ImportPath(dir) // The folder above it has one.
		reads := func(target pipeline.Target) bool {
			return request.Module.Covers(target.Stored.Patterns(s.Root()), importPath) && !request.Module.Covers(target.Stored.Exclude, importPath)
		}
		if !slices.ContainsFunc(request.Targets, reads) {
			return []diag.Diagnostic{diag.New(diag.UnlistedImport, token.Position{Filename: s.File(), Line: 1},
				"crdsmith generate will not read %s, so it gets no deepcopy code or client; add it to packages, and keep it out of exclude",
				diag.Relative(s.Root(), dir))}
		}
	}
	return nil
}

func (s *session) writeImport(result *importer.Result) error {
	if err := s.write(output.Upkeep{Folders: result.Packages}, result.Changes); err != nil {
		return err
	}
	for _, dir := range result.Packages {
		s.cmd.PrintErrln("imported", diag.Relative(s.Dir, dir))
	}
	return nil
}
