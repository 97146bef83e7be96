package validate

import (
	"errors"
	"io"
	"regexp"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// Input is the objects of some files.
type Input struct {
	objects    []manifest.Object
	unreadable []unreadable
}

type unreadable struct {
	finding diag.Diagnostic
	// text is the document, or the whole file if the mistake keeps kubectl from applying any of it.
	text string
	// isInFolder says that the file was found in a folder and not named by the user, so it need not be a manifest.
	isInFolder bool
}

// ReadPipe adds standard input. Its error may be a diag.Diagnostic.
func (in *Input) ReadPipe(source io.Reader) error {
	content, err := manifest.ReadAll(manifest.StandardInput, source)
	in.add(manifest.StandardInput, content, false)
	return err
}

// ReadPath adds a file, or a folder without what is hidden in it. Its error may be a diag.Diagnostic.
func (in *Input) ReadPath(root string) error {
	return manifest.WalkExcept(root, manifest.IsHidden, func(path string, content []byte) error {
		in.add(path, content, path != root)
		return nil
	})
}

func (in *Input) add(path string, content []byte, isInFolder bool) {
	for _, document := range manifest.Split(path, content) {
		values, err := document.Values()
		if finding, isFinding := errors.AsType[diag.Diagnostic](err); isFinding {
			lost := document.Text
			if document.SpoilsFile() {
				lost = string(content)
			}
			in.unreadable = append(in.unreadable, unreadable{finding, lost, isInFolder})
			continue
		}
		for _, value := range values {
			in.objects = append(in.objects, value.Objects()...)
		}
	}
}

var statedGroup = regexp.MustCompile(`apiVersion\W+([\w.-]+)/`)

func namesGroup(text string, groups []string) bool {
	isOfGroup := func(match []string) bool { return slices.Contains(groups, match[1]) }
	return slices.ContainsFunc(statedGroup.FindAllStringSubmatch(text, -1), isOfGroup)
}

// faults returns the findings for the unreadable documents that may be of the groups, and how many others there are.
func (in *Input) faults(groups []string) (found []diag.Diagnostic, others int) {
	for _, document := range in.unreadable {
		if document.isInFolder && !namesGroup(document.text, groups) {
			others++
		} else {
			found = append(found, document.finding)
		}
	}
	return found, others
}
