package universe

import (
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// PackageFile is the only file in which gengo looks for a package's tags.
const PackageFile = "doc.go"

// Comment returns the comment of a named type.
func (u *Universe) Comment(t *gengo.Type) []string {
	return u.commentAbove(t.GoType.(*types.Named).Obj().Pos())
}

// PackageComments returns the lines of all comments in the package's doc.go.
func (u *Universe) PackageComments(p *load.Package) []string {
	var lines []string
	for _, file := range p.Loaded.Syntax {
		if filepath.Base(u.prog.Position(file.Pos()).Filename) != PackageFile {
			continue
		}
		for _, group := range file.Comments {
			lines = append(lines, linesOf(group)...)
		}
	}
	return lines
}

// commentAbove goes by lines, as gengo does. So a comment at the end of one field's
// line describes the next field.
func (u *Universe) commentAbove(pos token.Pos) []string {
	file := u.files[u.prog.FileSet().File(pos)]
	if file == nil {
		return nil
	}
	line := u.prog.Position(pos).Line
	lastLine := func(i int) int { return u.prog.Position(file.Comments[i].End()).Line }
	above := sort.Search(len(file.Comments), func(i int) bool { return lastLine(i) >= line }) - 1
	if above < 0 || lastLine(above) != line-1 {
		return nil
	}
	return linesOf(file.Comments[above])
}

// linesOf leaves no spare capacity, since kube-openapi appends to what it is given.
func linesOf(group *ast.CommentGroup) []string {
	text := strings.TrimRight(group.Text(), "\n")
	if text == "" {
		return nil
	}
	return slices.Clip(strings.Split(text, "\n"))
}
