package ctools

import (
	"errors"
	"strings"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/loader"
)

// The words by which errors are told apart, since they have no types.
const (
	// missingImport is said of every import that was not listed, such as "C",
	// whether or not a type needs it.
	missingImport = "no such package located"
	// duplicateConfiguration precedes the name at the end of the error for a
	// second +kubebuilder:webhookconfiguration.
	duplicateConfiguration = "with name "
	// foundNoType ends the error of a marker on an int-or-string, which has no type to name.
	foundNoType = ", found "
	// goCommandOutput precedes what the go command printed.
	goCommandOutput = "stderr: "
)

// firstError returns an error that controller-tools has left on a package, or nil.
func firstError(pkg *loader.Package) error {
	for _, err := range pkg.Errors {
		if err.Kind != packages.TypeError && err.Msg != missingImport {
			return errors.New(err.Msg)
		}
	}
	return nil
}

// goCommandError keeps only the go command's own words of a failed listing.
func goCommandError(err error) error {
	if _, printed, found := strings.Cut(err.Error(), goCommandOutput); found {
		return errors.New(strings.TrimSpace(printed))
	}
	return err
}
