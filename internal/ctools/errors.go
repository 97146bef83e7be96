package ctools

import (
	"errors"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/loader"
)

// The words by which errors are told apart, since they have no types.
const (
	// missingImport is said of every import that was not listed, such as "C",
	// whether or not a type needs it.
	missingImport = "no such package located"
	// missingArgument starts the error for an argument that a marker lacks.
	missingArgument = "missing argument"
	// missingValue is that error for a marker whose one argument has no name.
	missingValue = missingArgument + ` ""`
	// duplicateConfiguration precedes the name at the end of the error for a
	// second +kubebuilder:webhookconfiguration.
	duplicateConfiguration = "with name "
	// foundNoType ends the error of a marker on an int-or-string, which has no type to name.
	foundNoType = ", found "
	// goCommandOutput precedes what the go command printed.
	goCommandOutput = "stderr: "
)

var (
	unknownArgument = regexp.MustCompile(`^unknown argument "(.*)"$`)
	errorPosition   = regexp.MustCompile(`^(.+):([0-9]+):([0-9]+)$`)
)

// Problem is an error that controller-tools has left on a package.
type Problem struct {
	// Pos is not valid if the error names no line.
	Pos     token.Position
	Message string
}

// takeProblems returns the package's errors and clears them.
func takeProblems(pkg *loader.Package) []Problem {
	var problems []Problem
	for _, err := range pkg.Errors {
		if err.Kind != packages.TypeError && err.Msg != missingImport {
			problems = append(problems, Problem{Pos: parsePosition(err.Pos), Message: err.Msg})
		}
	}
	pkg.Errors = nil
	return problems
}

func parsePosition(text string) token.Position {
	match := errorPosition.FindStringSubmatch(text)
	if match == nil {
		return token.Position{}
	}
	line, _ := strconv.Atoi(match[2])
	column, _ := strconv.Atoi(match[3])
	return token.Position{Filename: match[1], Line: line, Column: column}
}

// goCommandError keeps only the go command's own words of a failed listing.
func goCommandError(err error) error {
	if _, printed, found := strings.Cut(err.Error(), goCommandOutput); found {
		return errors.New(strings.TrimSpace(printed))
	}
	return err
}
