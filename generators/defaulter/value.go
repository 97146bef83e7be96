package defaulter

import (
	"encoding/json"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// value is what a +default gives to a place that is empty. One of literal, symbol and document is set.
type value struct {
	// levels holds the place's type, and then each that its pointers lead to.
	levels []types.Type
	// literal is a Go constant.
	literal string
	// symbol is the constant or variable of a ref().
	symbol types.Object
	// document is JSON to decode.
	document string
}

// levelsOf returns a type, and then each that its pointers lead to.
func levelsOf(t types.Type) []types.Type {
	levels := []types.Type{t}
	for {
		pointer, isPointer := t.Underlying().(*types.Pointer)
		if !isPointer || slices.Contains(levels, pointer.Elem()) {
			return levels
		}
		t = pointer.Elem()
		levels = append(levels, t)
	}
}

// base returns the type behind all pointers.
func (v *value) base() types.Type { return v.levels[len(v.levels)-1] }

// defaultsOf returns the +default lines that count for a part: its own lines, or else those of its type. A field
// takes its type's lines only if it is a pointer, where being unset differs from being zero.
func (p *planner) defaultsOf(part part) load.Markers {
	var lines load.Markers
	if part.field != nil {
		lines = p.comments.defaultsOf(part.field)
	}
	levels := levelsOf(part.Type)
	isElement := part.access == byIndex || part.access == byKey
	if isElement || part.field != nil && len(levels) > 1 {
		for _, level := range levels {
			if name := nameOf(level); name != nil && len(lines) == 0 {
				lines = p.comments.defaultsOf(name)
			}
		}
	}
	if len(lines) == 1 && isZeroOf(defaultText(lines[0]), part.Type) {
		return nil
	}
	return lines
}

// isZeroOf reports whether a default is the zero of a predeclared type, such as +default=0 on an int. Such a
// default is no reason to generate a function.
func isZeroOf(text string, t types.Type) bool {
	basic, isBasic := types.Unalias(t).(*types.Basic)
	var decoded any
	if !isBasic || json.Unmarshal([]byte(text), &decoded) != nil {
		return false
	}
	return decoded == "" && basic.Info()&types.IsString != 0 ||
		decoded == 0.0 && basic.Info()&types.IsNumeric != 0 ||
		decoded == false && basic.Info()&types.IsBoolean != 0
}

// valueOf returns nil if the part has no default, or has a wrong one, which it reports.
func (p *planner) valueOf(part part, from path) *value {
	lines := p.defaultsOf(part)
	if len(lines) == 0 {
		return nil
	}
	line := lines[0]
	if len(lines) > 1 && line.Package.TakesBlame() {
		p.Report.Add(lines[1].Contradicts(line))
	}
	v := &value{levels: levelsOf(part.Type)}
	var problem string
	if reference, isReference := strings.CutPrefix(defaultText(line), "ref("); isReference {
		problem = p.resolve(v, strings.TrimSuffix(reference, ")"), line.Package)
	} else {
		problem = p.decode(v, defaultText(line))
	}
	if problem != "" {
		p.Report.Addf(diag.InvalidMarker, p.blame(line, from), "%s %s", line.Text, problem)
		return nil
	}
	// Such a default changes nothing in Go, though it does in a CRD.
	if v.document == "null" || load.IsStruct(part.Type) && v.document == "{}" {
		return nil
	}
	return v
}

// blame returns the position for an error about a +default line. It avoids a package that is neither imported nor
// requested, because a run for this package alone would not show an error there.
func (p *planner) blame(line *load.Marker, from path) token.Position {
	imported := p.Program.WithImports(p.home)
	isShown := func(in *load.Package) bool { return in.TakesBlame() && (imported[in] || in.Role == load.Requested) }
	switch {
	case isShown(line.Package):
		return line.Pos
	case isShown(p.packageOf(from.blame)):
		return p.Program.Position(from.blame.Pos())
	}
	return p.tags[0].Pos
}

// decode fills v from JSON, or returns what is wrong with that.
func (p *planner) decode(v *value, text string) (problem string) {
	if !json.Valid([]byte(text)) {
		return "is not JSON; quote its strings and keys, and write a list in square brackets"
	}
	var decoded any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&decoded) // It is valid.

	v.literal = literalOf(decoded, v.base())
	if v.literal != "" && p.canSpell(v.levels[1:]...) {
		return ""
	}
	v.literal, v.document = "", text
	if misfit := findMisfit(p.Types, decoded, v.levels[0]); misfit != nil {
		return "has " + misfit.text() + " where Go has " + p.home.Spell(misfit.expected) + "; correct the value"
	}
	return ""
}

// resolve fills v from a name such as Fast or k8s.io/api/core/v1.ProtocolTCP, or returns what is wrong with that.
func (p *planner) resolve(v *value, reference string, writtenIn *load.Package) (problem string) {
	importPath, name := writtenIn.Path, reference
	if dot := strings.LastIndex(reference, "."); dot >= 0 {
		importPath, name = reference[:dot], reference[dot+1:]
	}
	var scope *types.Scope
	if load.IsImportPath(importPath) {
		scope = p.Program.ScopeOf(importPath)
	}
	if scope == nil {
		return "names a package that is not loaded; give its full import path, " +
			"and add that to defaulter-peers if it is in another module"
	}
	v.symbol = scope.Lookup(name)
	switch v.symbol.(type) {
	case *types.Const, *types.Var:
	default:
		return "names no constant or variable of " + importPath + "; correct the name"
	}
	switch {
	case !p.canName(v.symbol) || !p.canSpell(v.levels...):
		return "needs a name that " + p.home.Path + " cannot see; export the constant and the field's type"
	case importPath != p.home.Path && p.leadsHome(v.symbol.Pkg()):
		return "names a package that imports this one; move the constant here"
	case !converts(v.symbol, v.base()):
		return "names a value that is no " + p.home.Spell(v.base()) + "; name another, or write the value as JSON"
	}
	return ""
}

// leadsHome reports whether start imports the package that gets the file, directly or not. The run may not have
// listed start, so start's own imports are looked up too.
func (p *planner) leadsHome(start *types.Package) bool {
	paths := []string{start.Path()}
	for _, imported := range start.Imports() {
		paths = append(paths, imported.Path())
	}
	return slices.ContainsFunc(p.Program.All, func(listed *load.Package) bool {
		return slices.Contains(paths, listed.Path) && p.library.wouldImport(listed, p.home)
	})
}

// canSpell reports whether the generated file can write the types.
func (p *planner) canSpell(levels ...types.Type) bool {
	return !slices.ContainsFunc(levels, func(level types.Type) bool {
		if alias, isAlias := level.(*types.Alias); isAlias {
			return !p.canName(alias.Obj())
		}
		return nameOf(level) != nil && !p.canName(nameOf(level))
	})
}
