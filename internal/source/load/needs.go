package load

import (
	"go/ast"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/crdsmith/crdsmith/markers"
)

// Needs is what a generator asks of the load, beyond the types that an API reaches.
// Each package that it names is checked whole, with the fields that have no JSON.
type Needs struct {
	// Tags select the roots that have one of these tags, and the packages that the tags' values name.
	Tags []*markers.Definition
	// Packages are import paths. If any root has a tag, they are listed even if nothing imports them.
	Packages []string
	// Always is like Packages, and needs no tag.
	Always []string
	// Functions are prefixes of names, such as Convert_. In the selected packages, the parameter types of such
	// functions are loaded too.
	Functions []string
	// Widening markers, if any root has one, extend Functions to all API packages.
	Widening []*markers.Definition
}

// Add includes the needs of another generator.
func (n *Needs) Add(other Needs) {
	n.Tags = append(n.Tags, other.Tags...)
	n.Packages = append(n.Packages, other.Packages...)
	n.Always = append(n.Always, other.Always...)
	n.Functions = append(n.Functions, other.Functions...)
	n.Widening = append(n.Widening, other.Widening...)
}

// IsImportPath reports whether the go command takes text for the name of one package.
func IsImportPath(text string) bool {
	isPattern := strings.Contains(text, "...") || slices.Contains([]string{"all", "std", "cmd", "tool", "work"}, text)
	return !isPattern && module.CheckImportPath(text) == nil
}

// companions returns the packages that the needs name, by the folder to run the go command in.
// Tags are found by their text, since a cached run parses nothing.
func (r *resolver) companions() map[string][]string {
	byModule := map[string][]string{}
	needs := r.request.Needs
	for _, importPath := range needs.Always {
		dir := r.module.askingDir(importPath)
		byModule[dir] = append(byModule[dir], importPath)
	}
	if len(needs.Tags) == 0 {
		return byModule
	}
	var names []string
	for _, tag := range needs.Tags {
		names = append(names, regexp.QuoteMeta(tag.Name))
	}
	tagLine := regexp.MustCompile(`//\s*\+(` + strings.Join(names, "|") + `)=[ \t]*"?([^\s"]*)`)

	for _, importPath := range slices.Sorted(maps.Keys(r.matches)) {
		m := r.matches[importPath]
		isMarked, wasVisited := r.walk.marked[m.dir]
		if !wasVisited {
			// A dependency's files are not known yet, and may have a tag.
			byModule[m.moduleDir] = append(byModule[m.moduleDir], needs.Packages...)
		}
		if !isMarked {
			continue
		}
		for _, line := range matchesIn(m.dir, tagLine) {
			named := slices.Clone(needs.Packages)
			tag, value := needs.Tags[slices.Index(names, regexp.QuoteMeta(line[1]))], line[2]
			if tag.NamesPackage && value != "false" && IsImportPath(value) {
				named = append(named, value)
			}
			byModule[m.moduleDir] = append(byModule[m.moduleDir], named...)
		}
	}
	for dir, paths := range byModule {
		slices.Sort(paths)
		byModule[dir] = slices.Compact(paths)
	}
	return byModule
}

// matchesIn leaves a file that cannot be read to the parser.
func matchesIn(dir string, pattern *regexp.Regexp) [][]string {
	var matches [][]string
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if IsSource(entry.Name()) && !strings.HasPrefix(entry.Name(), "zz_generated") {
			source, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
			matches = append(matches, pattern.FindAllStringSubmatch(string(source), -1)...)
		}
	}
	return matches
}

// Companion returns a package that a generator's Needs name, or else the reason why it is not there.
func (l *Listing) Companion(importPath string) (p *Package, failure string) {
	p = l.companions[importPath]
	switch {
	case p == nil:
		return nil, "it is not an import path"
	case failureOf(p) != "":
		return nil, failureOf(p)
	case !p.checked:
		return nil, "its Go does not parse"
	}
	return p, ""
}

// wanted returns the packages to check whole for the needs.
func (prog *Program) wanted() []*Package {
	wanted := slices.DeleteFunc(slices.Clone(prog.Roots), func(p *Package) bool {
		return !Markers(p.Comments).Has(prog.needs.Tags...)
	})
	for _, importPath := range slices.Sorted(maps.Keys(prog.companions)) {
		if p := prog.companions[importPath]; failureOf(p) == "" {
			wanted = append(wanted, p)
		}
	}
	return wanted
}

// parameterReferences returns the type names in the signatures that the needs ask for.
func (prog *Program) parameterReferences(p *Package) []reference {
	var found []reference
	for file, function := range p.Functions(prog.needs.Functions...) {
		// The parameters are read as the fields of a struct in that file.
		fields := &ast.TypeSpec{Type: &ast.StructType{Fields: function.Type.Params}}
		found = append(found, prog.references(&Type{Package: p, File: file, Spec: fields})...)
	}
	return found
}
