package docs

import (
	"go/token"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// This file documents the Go structs that docs-types names, which need not belong to any kind.

// splitTypeName takes an entry of docs-types apart.
func splitTypeName(entry string) (importPath, name string) {
	dot := strings.LastIndexByte(entry, '.')
	if dot < 0 || strings.Contains(entry[dot:], "/") {
		return entry, ""
	}
	return entry[:dot], entry[dot+1:]
}

// listedTypes returns the structs that docs-types names, and reports each entry that names none.
func (s *site) listedTypes() []*load.Type {
	var listed []*load.Type
	s.listedAt = map[*load.Type]token.Position{}
	for _, entry := range s.options.Types {
		importPath, pattern := splitTypeName(entry)
		pos := s.pass.Config.Catalog.ItemPos("docs-types", entry)
		pkg, failure := s.pass.Program.Companion(importPath)
		if pkg == nil {
			s.pass.Report.Addf(diag.BadConfig, pos, "docs-types: %s cannot be loaded: %s", importPath, failure)
			continue
		}
		var names []string
		for _, t := range pkg.Types {
			if t.Spec.Name.IsExported() && t.Spec.TypeParams == nil && load.IsStruct(t.Go()) {
				names = append(names, t.Name)
			}
		}
		matching := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !schema.Matches(pattern, name) })
		if len(matching) == 0 {
			s.pass.Report.Addf(diag.BadConfig, pos, "docs-types: %s has no struct %s; %s", importPath, pattern, suggest.Hint(pattern, names))
		}
		for _, name := range matching {
			if !s.options.excludes(name) && !slices.Contains(listed, pkg.Type(name)) {
				listed = append(listed, pkg.Type(name))
				s.listedAt[pkg.Type(name)] = pos
			}
		}
	}
	return listed
}

// collectListed gives a section to each struct of docs-types that no kind has brought in, and to the types in that
// struct.
func (s *site) collectListed() {
	plain := s.pass.NewPlain(s.pass.Program)
	for _, t := range s.listed {
		isKnown := func(p *page) bool {
			return slices.ContainsFunc(p.sections(), func(known *section) bool { return known.declaration == t })
		}
		if slices.ContainsFunc(s.Pages, isKnown) {
			continue
		}
		root := plain.TreeOf(t)
		if root == nil {
			s.pass.Report.Addf(diag.SchemaTooLarge, s.listedAt[t],
				"%s has more than %d fields at all depths; take it out of docs-types", t.Name, load.MaxNodes)
			continue
		}
		added := &section{Name: t.Name, declaration: t, page: s.pageOf(t.Package), uses: []*schema.Node{root}, isListed: true}
		added.page.Types = append(added.page.Types, added)
		s.sections[root.Wire], s.ofNode[root] = added, added
		s.collect(root, added)
	}
}
