package adopt

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/generators/conversion"
	"github.com/crdsmith/crdsmith/generators/deepcopy"
	"github.com/crdsmith/crdsmith/generators/defaulter"
	"github.com/crdsmith/crdsmith/generators/register"
	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// besideKind is a file that is generated into each API package.
type besideKind struct {
	generator *gen.Generator
	file      string
	tools     []string
	// peersKey is the setting that names more packages with functions for it to call. The file of
	// such a kind depends on the other packages of its step.
	peersKey string
	// fileKey is the setting that gives the file another name.
	fileKey string
}

var besideKinds = []besideKind{
	{generator: deepcopy.Generator, file: "zz_generated.deepcopy.go", tools: []string{controllerGen, deepcopyGen}, fileKey: "deepcopy-file"},
	{generator: register.Generator, file: model.RegisterFile, tools: []string{registerGen}},
	{generator: defaulter.Generator, file: "zz_generated.defaults.go", tools: []string{defaulterGen}, peersKey: "defaulter-peers"},
	{generator: conversion.Generator, file: "zz_generated.conversion.go", tools: []string{conversionGen}, peersKey: "conversion-peers"},
}

// holds reports whether a file is of this kind.
func (k besideKind) holds(file *goFile) bool {
	if filepath.Base(file.path) == k.file {
		return slices.ContainsFunc(k.tools, file.isBy)
	}
	// controller-gen signs crdsmith's deepcopy code too, but for the second file.
	return k.fileKey != "" && slices.Contains(k.tools, file.tool) && bytes.Contains(file.content, []byte(") DeepCopyInto("))
}

// findBesideTypes adds a step for each name and header that the files of one kind have. It passes over
// a file in a package without markers, which was copied with its types.
func (a *adoption) findBesideTypes(kind besideKind) {
	groups := map[string][]*goFile{}
	for _, file := range where(a.found.goFiles, kind.holds) {
		if p := a.sourceOf(file); p != nil && (p.isBroken || p.feeds(kind.generator)) {
			key := filepath.Base(file.path) + " " + compare.Wording(file.boilerplate())
			groups[key] = append(groups[key], file)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		files := groups[key]
		s := &step{output: kind.generator.Name, generators: []*gen.Generator{kind.generator}, settings: config.Values{}}
		for _, file := range files {
			s.sources = append(s.sources, a.sourceOf(file))
			s.files = append(s.files, file.path)
		}
		s.place = folderOf(s.sources)
		a.setGoHeader(s, files)
		if kind.peersKey != "" {
			s.setPeers(kind.peersKey, files)
		}
		if kind.fileKey != "" {
			s.settings[kind.fileKey] = filepath.Base(files[0].path)
		}
		a.addStep(s)
	}
}

// folderOf returns the folder that holds all the packages.
func folderOf(sources []*source) string {
	shared := sources[0].Dir
	for _, p := range sources {
		shared = commonAncestor(shared, p.Dir)
	}
	return shared
}

func (a *adoption) sourceOf(file *goFile) *source {
	return a.sourceWhere(func(p *source) bool { return p.Dir == filepath.Dir(file.path) })
}

// splitBlamed moves the packages that a trial blames into a step of their own, so
// that they do not hold back the rest. It returns both steps, or none.
func (a *adoption) splitBlamed(s *step) []*step {
	canSplit := func(kind besideKind) bool { return s.runs(kind.generator) && kind.peersKey == "" }
	if !slices.ContainsFunc(besideKinds, canSplit) || s.trial.isSafe() {
		return nil
	}
	blamed := s.with(nil)
	isBlamed := func(p *source) bool { return s.trial.blames(p.Dir) }
	blamed.sources = where(s.sources, isBlamed)
	if len(blamed.sources) == 0 || len(blamed.sources) == len(s.sources) {
		return nil
	}
	s.sources = slices.DeleteFunc(s.sources, isBlamed)
	for _, part := range []*step{s, blamed} {
		part.files = where(part.files, func(path string) bool { return slices.Contains(dirsOf(part.sources), filepath.Dir(path)) })
		part.place = folderOf(part.sources)
	}
	a.addStep(blamed)
	return []*step{s, blamed}
}
