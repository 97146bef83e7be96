package adopt

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// code-generator writes two declarations that crdsmith leaves out on purpose, and without which
// every request can still be made. They hold no step back, unless the project's own Go uses them.

// canDoWithout reports whether a file's declaration, as Type.Member, is one of those.
func (a *adoption) canDoWithout(s *step, file *goFile, declaration string) bool {
	_, member, _ := strings.Cut(declaration, ".")
	switch {
	case file.tool == clientGen && a.isEmptyGroup(s, member):
		return !a.isMentioned("." + member + "(")
	case file.tool == applyGen && embedsPlainStruct(file, member):
		return !a.isMentioned(member, strconv.Quote(a.root.PathOf(filepath.Dir(file.path))))
	}
	return false
}

// isEmptyGroup knows the accessor of a group without kinds, which a stray +genclient gives.
func (a *adoption) isEmptyGroup(s *step, accessor string) bool {
	empty := []byte("\ntype " + accessor + "Interface interface {\n\tRESTClient() rest.Interface\n}\n")
	return slices.ContainsFunc(a.found.goFiles, func(file *goFile) bool {
		return bytes.Contains(file.content, empty) && slices.Contains(s.files, file.path)
	})
}

// embedsPlainStruct knows an inlined API type in an apply configuration. crdsmith gives
// the configuration that type's fields instead, with the same setters.
func embedsPlainStruct(file *goFile, name string) bool {
	embedded := regexp.MustCompile(`(?m)^\t\*?\w+\.` + regexp.QuoteMeta(name) + " +`json:\"(,inline)?\"`")
	return !strings.HasSuffix(name, "ApplyConfiguration") && embedded.Match(file.content)
}

// isMentioned reports whether one hand-written Go file has all of the texts.
func (a *adoption) isMentioned(texts ...string) bool {
	return slices.ContainsFunc(a.found.handWritten, func(path string) bool {
		content, err := os.ReadFile(path)
		lacks := func(text string) bool { return !bytes.Contains(content, []byte(text)) }
		return err != nil || !slices.ContainsFunc(texts, lacks)
	})
}
