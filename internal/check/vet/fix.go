package vet

import (
	"bytes"
	"cmp"
	"go/token"
	"maps"
	"os"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

type findingKey struct {
	pos     token.Position
	message string
}

func keyOf(d diag.Diagnostic) findingKey { return findingKey{d.Pos, d.Message} }

// Addition is a marker that Fixes adds, after the one at Pos.
type Addition struct {
	Pos    token.Position
	Marker string
}

// Fixes returns the changes that add the missing markers, one for each resource, and the findings that stay.
func (r *Result) Fixes() (changes []output.Change, added []Addition, rest []diag.Diagnostic, err error) {
	var grants []grant
	for _, finding := range r.Findings {
		missing, isMissing := r.missing[keyOf(finding)]
		if missing.after.Filename == "" {
			if isMissing {
				finding.Message += ". --fix found no place for it: a hand-written file with +kubebuilder:rbac markers, in a package that no other role covers"
			}
			rest = append(rest, finding)
			continue
		}
		i := slices.IndexFunc(grants, func(g grant) bool {
			return g.after == missing.after && g.group == missing.group && g.resource == missing.resource
		})
		if i < 0 {
			grants = append(grants, missing)
		} else {
			grants[i].verbs = slices.Compact(slices.Sorted(slices.Values(slices.Concat(grants[i].verbs, missing.verbs))))
		}
	}
	slices.SortFunc(grants, func(a, b grant) int {
		return cmp.Or(cmp.Compare(a.after.Filename, b.after.Filename), cmp.Compare(a.after.Line, b.after.Line), cmp.Compare(a.marker(), b.marker()))
	})

	byFile := map[string][]Addition{}
	for _, g := range grants {
		addition := Addition{g.after, g.marker()}
		added, byFile[g.after.Filename] = append(added, addition), append(byFile[g.after.Filename], addition)
	}
	for _, path := range slices.Sorted(maps.Keys(byFile)) {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, nil, err
		}
		changes = append(changes, output.Change{Path: path, Old: source, New: withMarkers(source, byFile[path])})
	}
	return changes, added, rest, nil
}

// withMarkers gives each new line the indentation and the ending of the line that it follows.
func withMarkers(source []byte, additions []Addition) []byte {
	var edited []byte
	for i, line := range slices.Collect(bytes.Lines(source)) {
		edited = append(edited, line...)
		text := bytes.TrimRight(line, "\r\n")
		indentation, ending := text[:len(text)-len(bytes.TrimLeft(text, " \t"))], line[len(text):]
		for _, addition := range additions {
			if addition.Pos.Line != i+1 {
				continue
			}
			if len(ending) == 0 {
				ending = []byte("\n")
				if bytes.Contains(source, []byte("\r\n")) {
					ending = []byte("\r\n")
				}
				edited = append(edited, ending...)
			}
			edited = slices.Concat(edited, indentation, []byte("// "+addition.Marker), ending)
		}
	}
	return edited
}
