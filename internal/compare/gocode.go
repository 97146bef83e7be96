package compare

import (
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// GoFile is what others rely on in a Go file.
type GoFile struct {
	// declared holds the type of each exported name, field and method.
	declared map[string]string
	// preamble holds the comments above the package's own, but for those that tools read.
	preamble []string
}

var toolComment = regexp.MustCompile(`^//(go:build| \+build| Code generated| Source:) `)

// ParseGo reads what it can of a file.
func ParseGo(source []byte) GoFile {
	const mode = parser.ParseComments | parser.SkipObjectResolution
	syntax, _ := parser.ParseFile(token.NewFileSet(), "", append([]byte{}, source...), mode)
	d := declarations{GoFile: GoFile{declared: map[string]string{}}, imports: map[string]string{}}
	for _, group := range syntax.Comments {
		for _, comment := range group.List {
			if comment.Pos() < syntax.Package && group != syntax.Doc && !toolComment.MatchString(comment.Text) {
				d.preamble = append(d.preamble, comment.Text)
			}
		}
	}
	for _, spec := range syntax.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		name := path.Base(importPath)
		if spec.Name != nil {
			name = spec.Name.Name
		}
		d.imports[name] = importPath
	}
	for _, decl := range syntax.Decls {
		d.add(decl)
	}
	return d.GoFile
}

// Go compares an old file with the new ones of its folder, since a declaration may
// move between them.
func Go(old GoFile, fresh []GoFile) Difference {
	var d Difference
	declared := map[string]string{}
	var comments []string
	for _, file := range fresh {
		maps.Copy(declared, file.declared)
		comments = append(comments, file.preamble...)
	}
	for _, name := range slices.Sorted(maps.Keys(old.declared)) {
		owner, _, isMember := strings.Cut(name, ".")
		_, keepsOwner := declared[owner]
		_, hadOwner := old.declared[owner]
		switch now, isKept := declared[name]; {
		case isMember && hadOwner && !keepsOwner:
		case !isKept:
			d.losef("the declaration %s", name)
		case now != old.declared[name] && !returnsMore(old.declared[name], now, declared):
			d.losef("the type of %s: %s becomes %s", name, old.declared[name], now)
		}
	}
	if lost := firstLost(old.preamble, comments); lost != "" && len(fresh) > 0 {
		d.losef("the header %q", lost)
	}
	return d
}

// returnsMore reports whether a function has only come to return an interface with more
// methods, as the informers for client-go 0.37 do. Its callers compile as before.
func returnsMore(before, after string, declared map[string]string) bool {
	oldResult, wasGetter := strings.CutPrefix(before, "func() ")
	newResult, isGetter := strings.CutPrefix(after, "func() ")
	if !wasGetter || !isGetter || declared[oldResult] != "interface" || declared[newResult] != "interface" {
		return false
	}
	for name, signature := range declared {
		method, isMember := strings.CutPrefix(name, oldResult+".")
		if isMember && declared[newResult+"."+method] != signature {
			return false
		}
	}
	return true
}

// WithoutDeclarations is for a package that no one else can import.
func (f GoFile) WithoutDeclarations() GoFile { return GoFile{preamble: f.preamble} }
