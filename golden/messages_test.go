package golden

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// unreachableMessages holds the messages that no case can produce, each below the reason.
var unreachableMessages = []string{
	// Only a broken disk fails to rename a file that has just been written beside its target.
	"cannot replace %s: %w; run again once that is fixed",
	// Permissions do not stop root, as whom the tests may run.
	"%v; make the file readable",
	// The go command loads such a module only if it is newer than the one that has just built crdsmith.
	"the module is written for Go %s, and this crdsmith reads only the Go that it was built with; " +
		"install it again with that Go",
	// These need a server, as in test/e2e/lifecycle.
	"nothing was written; answer y, or pass --yes",
	"interrupted; every object is whole, so run the command again to finish",
	// Only the Go API can define a marker; the tests of package generators cover it.
	"marker +%s is already defined; choose another name",
	// The built-in markers write only valid JSON into defaults and enums.
	"the server cannot decode the CRD: %v; correct its defaults and enums",
	// A wrong merge type is refused before the server sees it, and the elements of a set get another fix.
	"use +structType on structs and +mapType on maps; elements of a set must be atomic",
	// A fallback for a refusal that names a rule which the schema does not have.
	"the server refuses a CEL rule at or below %s: %s; correct the rule",
	// A fallback for Go that does not parse, which test/imports looks for.
	"cannot write %s as Go: %v; leave it out",
	// A fallback for an error in controller-tools; the types known to cause one are refused or copied without it.
	"cannot copy a type of this package: %s; mark it +kubebuilder:object:generate=false",
}

var (
	repository = os.DirFS("..")
	// productFolders hold all code that can report a finding.
	productFolders = []string{"cmd", "generators", "internal", "markers"}
	// otherFolders lie inside productFolders, but are no part of the running tool. The messages of the
	// last two need a server, and test/e2e/lifecycle has their cases.
	otherFolders = []string{"shipped", "testmodule", "testdata", "cluster", "stored"}
)

// message is a text that the product can print, perhaps as a part of a longer one.
type message struct {
	format string
	pos    token.Position
}

// TestEveryMessageHasACase finds messages by their shape, so that it holds when code is moved or renamed.
func TestEveryMessageHasACase(t *testing.T) {
	lines := transcriptLines(t)
	inSource := map[string]bool{}
	for _, message := range productMessages(t) {
		inSource[message.format] = true
		isPrinted := message.isIn(lines)
		isUnreachable := slices.Contains(unreachableMessages, message.format)
		switch {
		case isPrinted && isUnreachable:
			t.Errorf("%s: a case prints %q; remove it from unreachableMessages", message.pos, message.format)
		case !isPrinted && !isUnreachable:
			t.Errorf("%s: no case prints %q; add one", message.pos, message.format)
		}
	}
	for _, format := range unreachableMessages {
		if !inSource[format] {
			t.Errorf("the source no longer has %q; remove it from unreachableMessages", format)
		}
	}
	t.Logf("%d messages, of which %d are unreachable", len(inSource), len(unreachableMessages))
}

// formatVerb matches a verb of package fmt, with its flags, width, precision and argument index.
var formatVerb = regexp.MustCompile(`%[-+# 0-9.*\[\]]*[a-zA-Z%]`)

// isIn reports whether one of the lines holds the message, with any text in the place of each verb.
func (m message) isIn(lines []string) bool {
	// A transcript is searched by line, so the first line stands for a message that has several.
	firstLine, _, _ := strings.Cut(strings.TrimSpace(m.format), "\n")
	fixedParts := formatVerb.Split(firstLine, -1)
	for i, part := range fixedParts {
		fixedParts[i] = regexp.QuoteMeta(part)
	}
	// Wildcards at the ends change no result, but make the search slow.
	fixedParts = slices.DeleteFunc(fixedParts, func(part string) bool { return part == "" })
	return slices.ContainsFunc(lines, regexp.MustCompile(strings.Join(fixedParts, ".*")).MatchString)
}

// transcriptLines returns what was printed in all of the repository's cases.
func transcriptLines(t *testing.T) []string {
	var lines []string
	testmodule.Check(t, fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != transcriptFile {
			return err
		}
		transcript, err := fs.ReadFile(repository, name)
		for line := range strings.Lines(string(transcript)) {
			// A command or a comment may quote a message, which proves nothing.
			if !strings.HasPrefix(line, "$ ") && !strings.HasPrefix(line, "#") {
				lines = append(lines, line)
			}
		}
		return err
	}))
	return lines
}

func productMessages(t *testing.T) []message {
	positions := token.NewFileSet()
	files := parseProduct(t, positions)
	finder := messageFinder{positions: positions, formatIndexes: map[string][]int{}, constants: map[string]ast.Expr{}}
	for _, file := range files {
		ast.Inspect(file, finder.learnDeclarations)
	}
	for _, file := range files {
		ast.Inspect(file, finder.collect)
	}
	if len(finder.formatIndexes) == 0 || len(finder.messages) == 0 {
		t.Fatal("found no function that reports a message; the product's source has changed its shape")
	}
	return finder.messages
}

func parseProduct(t *testing.T, positions *token.FileSet) []*ast.File {
	var files []*ast.File
	parse := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(otherFolders, entry.Name()):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
		files = append(files, file)
		return err
	}
	for _, folder := range productFolders {
		testmodule.Check(t, fs.WalkDir(repository, folder, parse))
	}
	return files
}

// messageFinder reads the source in two passes: one for the constants and the reporters, which are the functions
// that end in (format string, args ...any), and one for the messages.
type messageFinder struct {
	positions *token.FileSet
	// formatIndexes holds, by a reporter's callName, which argument is the format. Namesakes may differ in that.
	formatIndexes map[string][]int
	constants     map[string]ast.Expr
	messages      []message
}

func (f *messageFinder) learnDeclarations(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		f.learnReporter("."+node.Name.Name, node.Type, node.Body)
		if node.Recv == nil {
			f.learnReporter(node.Name.Name, node.Type, node.Body)
		}
	case *ast.AssignStmt:
		for i, value := range node.Rhs {
			if function, ok := value.(*ast.FuncLit); ok {
				f.learnReporter(callName(node.Lhs[i]), function.Type, function.Body)
			}
		}
	case *ast.GenDecl:
		if node.Tok == token.CONST {
			f.learnConstants(node.Specs)
		}
	}
	return true
}

func (f *messageFinder) learnConstants(specs []ast.Spec) {
	for _, spec := range specs {
		constants := spec.(*ast.ValueSpec)
		for i, value := range constants.Values {
			f.constants[constants.Names[i].Name] = value
		}
	}
}

func (f *messageFinder) learnReporter(name string, signature *ast.FuncType, body *ast.BlockStmt) {
	var parameters []string
	for _, field := range signature.Params.List {
		for _, parameter := range field.Names {
			parameters = append(parameters, parameter.Name+" "+types.ExprString(field.Type))
		}
	}
	index := max(len(parameters)-2, 0)
	takesFormat := slices.Equal(parameters[index:], []string{"format string", "args ...any"})
	if takesFormat && !printsDirectly(body) && !slices.Contains(f.formatIndexes[name], index) {
		f.formatIndexes[name] = append(f.formatIndexes[name], index)
	}
}

// printsDirectly tells a printer, such as that of progress, from a reporter: findings are data, and are printed later.
func printsDirectly(body *ast.BlockStmt) bool {
	for node := range ast.Preorder(body) {
		if call, ok := node.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "fmt.Fprintf" {
			return true
		}
	}
	return false
}

func (f *messageFinder) collect(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.Field:
		return false // Its only text is a struct tag.
	case *ast.CallExpr:
		for _, index := range f.formatIndexes[callName(node.Fun)] {
			if index < len(node.Args) {
				f.addFormat(node.Args[index])
			}
		}
	case *ast.BasicLit, *ast.BinaryExpr:
		if text := node.(ast.Expr); isCauseAndFix(textOf(text)) {
			f.add(text)
			return false
		}
	}
	return true
}

func (f *messageFinder) addFormat(format ast.Expr) {
	if value, isConstant := f.constants[types.ExprString(format)]; isConstant {
		format = value
	}
	// One of the "cause; fix" form is collected like any other such text.
	if !isCauseAndFix(textOf(format)) {
		f.add(format)
	}
}

// add skips a format of only verbs and punctuation, which any line could match.
func (f *messageFinder) add(text ast.Expr) {
	format := textOf(text)
	if strings.ContainsFunc(formatVerb.ReplaceAllString(format, ""), unicode.IsLetter) {
		f.messages = append(f.messages, message{format: format, pos: f.positions.Position(text.Pos())})
	}
}

// isCauseAndFix tells a message from help, which is written in full sentences, and from generated Go, which has
// several lines or opens a block.
func isCauseAndFix(text string) bool {
	text = strings.TrimSuffix(text, "\n")
	isHelp := strings.HasSuffix(text, ".")
	isCode := strings.Contains(text, "\n") || strings.HasSuffix(text, "{")
	return strings.Contains(text, "; ") && !isHelp && !isCode
}

// textOf returns a string literal or a concatenation as a format, with a verb for each part that is no literal.
func textOf(expression ast.Expr) string {
	switch expression := ast.Unparen(expression).(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(expression.Value); err == nil {
			return text
		}
	case *ast.BinaryExpr:
		if expression.Op == token.ADD {
			return textOf(expression.X) + textOf(expression.Y)
		}
	}
	return "%s"
}

// callName returns "f" for f, and ".f" for x.f, since syntax alone does not tell what x is.
func callName(function ast.Expr) string {
	if selector, ok := function.(*ast.SelectorExpr); ok {
		return "." + selector.Sel.Name
	}
	return types.ExprString(function)
}
