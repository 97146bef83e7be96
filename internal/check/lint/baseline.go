package lint

import (
	"go/token"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// Baseline is the findings of an older tree, in a form that survives moving the code.
//
// A finding is known by its rule, its message and the declaration that it stands at, and not by its
// file and line. Two findings may be alike in all three, as with one typo on the field Size of two
// structs. So each old finding excuses one of today's, and first one in the same file.
type Baseline map[findingKey][]string

type findingKey struct{ rule, message, declaration string }

// NewBaseline reads the files of the findings. fileToday gives the path that one of those has in today's tree.
func NewBaseline(found []diag.Diagnostic, fileToday func(string) string) Baseline {
	b, files := Baseline{}, sourceLines{}
	for _, d := range found {
		key := files.keyOf(d)
		b[key] = append(b[key], fileToday(d.Pos.Filename))
	}
	return b
}

// OnlyNew returns the findings that the baseline does not excuse. It removes from the baseline each old finding that
// has excused one. It keeps every refusal, since a refusal may have stopped the other checks.
func (b Baseline) OnlyNew(found []diag.Diagnostic) []diag.Diagnostic {
	files := sourceLines{}
	found = slices.Clone(found)
	for _, needsSameFile := range []bool{true, false} {
		found = slices.DeleteFunc(found, func(d diag.Diagnostic) bool {
			key := files.keyOf(d)
			i := slices.IndexFunc(b[key], func(file string) bool { return file == d.Pos.Filename || !needsSameFile })
			if i < 0 || d.IsFatal() {
				return false
			}
			b[key] = slices.Delete(b[key], i, i+1)
			return true
		})
	}
	return found
}

// sourceLines holds the files that have been read, by path.
type sourceLines map[string][]string

var placeInMessage = regexp.MustCompile(`\S+\.(go|ya?ml|json)(:\d+)*|\bline \d+`)

func (s sourceLines) keyOf(d diag.Diagnostic) findingKey {
	return findingKey{d.Rule.ID, placeInMessage.ReplaceAllString(d.Message, ""), s.declarationAt(d.Pos)}
}

var startOfDeclaration = regexp.MustCompile(`^\s*(?:(?:type|var|const|func)\s+)?(\S*)`)

// declarationAt returns the first name on a line of Go, or on the line below its comment. After a detached comment, that is "".
func (s sourceLines) declarationAt(pos token.Position) string {
	if !strings.HasSuffix(pos.Filename, ".go") || pos.Line == 0 {
		return ""
	}
	if s[pos.Filename] == nil {
		content, _ := os.ReadFile(pos.Filename) // a finding in a file that cannot be read goes by its message
		s[pos.Filename] = strings.Split(string(content), "\n")
	}
	lines := s[pos.Filename]
	for _, line := range lines[min(pos.Line-1, len(lines)):] {
		if name := startOfDeclaration.FindStringSubmatch(line)[1]; !strings.HasPrefix(name, "//") {
			return name
		}
	}
	return ""
}

// UnknownBaseline is the note for a revision whose findings are not all known.
var UnknownBaseline = diag.Rule{
	ID:       "unknown-old-findings",
	Severity: diag.Note,
	Class:    diag.Class{Command: diag.Mistake.Command, Heading: diag.Mistake.Heading, Waiver: diag.Needless},
	Help:     "The revision of `lint --against` cannot be checked in full, so some of its findings may count as new.",
}
