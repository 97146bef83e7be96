package lint

import (
	"bytes"
	"os"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Fixes returns the changes that carry out the findings' fixes, and the
// findings that they settle. found must be sorted.
func Fixes(found []diag.Diagnostic) (changes []output.Change, fixed []diag.Diagnostic, err error) {
	// From the end, so that an edit moves no position that is still to come.
	for _, d := range slices.Backward(found) {
		if d.Fix == nil {
			continue
		}
		if len(changes) == 0 || changes[len(changes)-1].Path != d.Pos.Filename {
			source, err := os.ReadFile(d.Pos.Filename)
			if err != nil {
				return nil, nil, err
			}
			changes = append(changes, output.Change{Path: d.Pos.Filename, Old: source, New: source})
		}
		change := &changes[len(changes)-1]
		// The file may have been edited since it was read.
		if at := d.Pos.Offset; at <= len(change.New) && bytes.HasPrefix(change.New[at:], []byte(d.Fix.Old)) {
			change.New = slices.Concat(change.New[:at], []byte(d.Fix.New), change.New[at+len(d.Fix.Old):])
			fixed = append(fixed, d)
		}
	}
	slices.Reverse(fixed)
	return changes, fixed, nil
}
