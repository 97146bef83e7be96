package pipeline

import (
	"bytes"
	"go/token"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
)

// refuseSharedPaths reports two targets that write one file, once for each pair of
// targets and generator. It ignores letter case, as some file systems do.
//
// Code beside the types, and the conversion code that it imports, is the exception. No setting
// can move it, so targets with packages in common may each have it, as long as they agree.
func (b *batch) refuseSharedPaths() {
	type writer struct {
		run  *run
		file output.File
	}
	writers := map[string]writer{}
	reported := map[[3]string]bool{}
	for _, r := range b.runs {
		for _, file := range r.outcome.Files {
			first, isTaken := writers[strings.ToLower(file.Path)]
			if !isTaken {
				writers[strings.ToLower(file.Path)] = writer{r, file}
				continue
			}
			isBesideTypes := r.isBesideTypes(file.Path)
			clash := [3]string{first.run.Config.Name, r.Config.Name, r.keyOfPlace(file)}
			if first.run == r || isBesideTypes && bytes.Equal(first.file.Content, file.Content) || reported[clash] {
				continue
			}
			reported[clash] = true
			fix := "give one another place for it, or leave " + file.Generator + " out of its only"
			if isBesideTypes {
				fix = "let one of them run " + file.Generator + " for this package and for those that use it"
			}
			r.report.Addf(diag.NameClash, token.Position{Filename: file.Path},
				"targets %s and %s both write this file; %s", first.run.Config.Name, r.Config.Name, fix)
		}
	}
}

func (r *run) isBesideTypes(path string) bool {
	return slices.ContainsFunc(r.places, func(place ownership.Place) bool { return (place.Dir == "" || place.IsCommon) && place.Holds(path) })
}

// keyOfPlace counts all client generators as one, since one key moves them all.
func (r *run) keyOfPlace(file output.File) string {
	if slices.Contains(r.selected.where(isClient).names(), file.Generator) {
		return ""
	}
	return file.Generator
}

// handedOver returns the packages that a run has read only for files which other targets
// now write.
func (b *batch) handedOver(r *run) []string {
	if len(b.runs) == 1 {
		return nil
	}
	isOthers := map[string]bool{}
	for _, other := range b.runs {
		for _, file := range other.outcome.Files {
			isOthers[file.Path] = other != r
		}
	}
	var given, kept []string
	for path, sources := range r.disk.Recorded(r.selected.names()...) {
		if isOthers[path] {
			given = append(given, sources...)
		} else {
			kept = append(kept, sources...)
		}
	}
	return slices.DeleteFunc(given, func(source string) bool { return slices.Contains(kept, source) })
}

// refuseSharedPaths reports two outputs of one target that need the same file, whatever its letter case.
func (r *run) refuseSharedPaths() {
	taken := map[string]bool{}
	for _, file := range r.outcome.Files {
		key := strings.ToLower(file.Path)
		if taken[key] {
			r.report.Addf(diag.NameClash, token.Position{Filename: file.Path},
				"two outputs would be written to this file; rename one of their sources, or choose different folders")
		}
		taken[key] = true
	}
}
